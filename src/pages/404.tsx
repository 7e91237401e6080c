import { graphql, type HeadProps, type PageProps, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-boundary";
import { InlineScript, WithoutReact } from "../components/layout/head-scripts";
import { PageHead } from "../components/layout/page-head";
import { useWords } from "../components/layout/use-words";
import { SiteLink } from "../components/ui/site-link";
import { createTranslate, type Translate, type Words } from "../lib/text/translate";

export const query = graphql`
  query NotFoundPage {
    mainAddresses
    layouts {
      languages {
        base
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
}

/** A host has one 404 page for all languages, so it also says in each other one what happened, and leads home. */
const listOtherLanguages = ({ layouts }: Queries.NotFoundPageQuery): OtherLanguage[] =>
  layouts.flatMap(({ languages, locale: { language, direction, words } }) =>
    languages?.base
      ? { base: languages.base, language, direction, t: createTranslate(words as Words, language) }
      : [],
  );

export default function NotFoundPage({ data }: PageProps<Queries.NotFoundPageQuery>): ReactElement {
  const t = useWords();
  return (
    <ErrorScreen message={t("notFound.status")}>
      {/* src/inline/nearest-page.ts fills it, since only the browser knows which address was asked for. */}
      <p id="nearest-page" className="mt-4" />
      {listOtherLanguages(data).map((other) => (
        <p key={other.base} lang={other.language} dir={other.direction} className="mt-4 w-fit">
          {other.t("notFound.status")} ·{" "}
          <SiteLink to={`${other.base}/`} className="underline">
            {other.t("link.home")}
          </SiteLink>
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
