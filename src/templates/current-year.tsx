import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { useAddress, useWords } from "../components/layout/use-words";
import { WithoutReact } from "../components/layout/head-scripts";
import { PageBody } from "../components/ui/section";
import { SiteLink } from "../components/ui/site-link";
import { PAGES } from "../lib/addresses/routes";

export const query = graphql`
  query CurrentYearPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
    }
  }
`;

/**
 * Redirects the current edition's /2030/ to the home page with a meta refresh. Browsers would remember a 301 next
 * year, when this address is an archive page.
 */
export default function CurrentYearPage({ data }: PageProps<Queries.CurrentYearPageQuery>): ReactElement {
  const t = useWords();
  return (
    <>
      <PageBand title={data.edition.name} eyebrow={t("currentEdition.title")} />
      <PageBody>
        <SiteLink to={PAGES.home} className="button button-solid">
          {t("link.home")}
        </SiteLink>
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.CurrentYearPageQuery>): ReactElement {
  const getAddress = useAddress();
  const t = useWords();
  return (
    <>
      <PageHead
        title={t("currentEdition.title")}
        description={t("currentEdition.description", { edition: data.edition.name })}
      />
      <meta httpEquiv="refresh" content={`0; url=${getAddress(PAGES.home)}`} />
      <WithoutReact />
    </>
  );
}
