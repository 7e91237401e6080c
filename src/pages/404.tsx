import { graphql, type HeadProps, type PageProps, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-boundary";
import { InlineScript, WithoutReact } from "../components/layout/head-scripts";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { SiteLink } from "../components/ui/site-link";
import { PAGES } from "../lib/addresses/routes";
import { createTranslate, type Translate, type Words } from "../lib/text/translate";

export const query = graphql`
  query NotFoundPage {
    mainAddresses
    layouts {
      languages {
        base
      }
      settings {
        searchLink {
          to
          label
        }
      }
      locale {
        language
        direction
        words
      }
    }
  }
`;

interface OtherLanguage {
  base: string;
  language: string;
  direction: string;
  t: Translate;
  links: { to: string; label: string }[];
}

/** A host has one 404 page for all languages, so it also says in each other one what happened, and leads on. */
const listOtherLanguages = ({ layouts }: Queries.NotFoundPageQuery): OtherLanguage[] =>
  layouts.flatMap(({ languages, settings: { searchLink }, locale: { language, direction, words } }) => {
    if (!languages?.base) return [];
    const t = createTranslate(words as Words, language);
    const links = [{ to: PAGES.home, label: t("link.home") }, ...(searchLink ? [searchLink] : [])];
    return { base: languages.base, language, direction, t, links };
  });

export default function NotFoundPage({ data }: PageProps<Queries.NotFoundPageQuery>): ReactElement {
  const t = useWords();
  return (
    <ErrorScreen message={t("notFound.status")}>
      {/* src/inline/nearest-page.ts fills it, since only the browser knows which address was asked for. */}
      <p id="nearest-page" className="mt-4" />
      {listOtherLanguages(data).map((other) => (
        <p
          key={other.base}
          lang={other.language}
          dir={other.direction}
          className="mt-4 flex w-fit flex-wrap gap-x-4"
        >
          {other.t("notFound.status")}
          {other.links.map(({ to, label }) => (
            <SiteLink key={to} to={other.base + to} className="underline">
              {label}
            </SiteLink>
          ))}
        </p>
      ))}
    </ErrorScreen>
  );
}

export function Head({ data }: HeadProps<Queries.NotFoundPageQuery>): ReactElement {
  const t = useWords();
  const facts = {
    pages: data.mainAddresses,
    prefix: withPrefix("/").slice(0, -1),
    others: listOtherLanguages(data).map((other) => ({
      base: other.base,
      lang: other.language,
      label: other.t("notFound.nearest", { address: "{address}" }),
    })),
    label: t("notFound.nearest", { address: "{address}" }),
  };
  return (
    <>
      <PageHead title={t("notFound.title")} description={t("notFound.description")} />
      <InlineScript name="nearest-page" facts={facts} afterBody />
      <WithoutReact />
    </>
  );
}
