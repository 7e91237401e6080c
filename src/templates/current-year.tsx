import { graphql, type HeadProps, type PageProps, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { PageBody } from "../components/ui/section";
import { SiteLink } from "../components/ui/site-link";
import { PAGES } from "../lib/routes";

export const query = graphql`
  query CurrentYearPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
    }
  }
`;

/** Leads home by a meta refresh. Browsers would remember a 301 next year, when this address is the archive's. */
export default function CurrentYearPage({ data }: PageProps<Queries.CurrentYearPageQuery>): ReactElement {
  return (
    <>
      <PageBand title={data.edition.name} eyebrow="Current edition" />
      <PageBody>
        <SiteLink to={PAGES.home} className="button button-solid">
          Go to the home page
        </SiteLink>
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.CurrentYearPageQuery>): ReactElement {
  return (
    <>
      <PageHead title="Current edition" description={`${data.edition.name} is on the home page.`} />
      <meta httpEquiv="refresh" content={`0; url=${withPrefix(PAGES.home)}`} />
    </>
  );
}
