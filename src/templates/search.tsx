import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { WithoutReact } from "../components/layout/head-scripts";
import { PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";

export const query = graphql`
  query SearchPage {
    locale {
      searchWords
    }
  }
`;

export default function SearchPage({ data }: PageProps<Queries.SearchPageQuery>): ReactElement {
  return <PageBand title={String(data.locale.searchWords["siteSearch.title"])} />;
}

export function Head({ data }: HeadProps<Queries.SearchPageQuery>): ReactElement {
  const words = data.locale.searchWords;
  return (
    <>
      <PageHead
        title={String(words["siteSearch.title"])}
        description={String(words["siteSearch.description"])}
      />
      <WithoutReact />
    </>
  );
}
