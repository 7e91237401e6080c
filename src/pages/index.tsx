import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Home } from "../components/home/home";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { PAGES } from "../lib/routes";
import { describeEdition } from "../lib/structured-data";

export const query = graphql`
  query HomePage($year: Int) {
    edition(year: $year) {
      ...EventFacts
      ...HomeEdition
    }
  }
`;

export default function HomePage({ data }: PageProps<Queries.HomePageQuery>): ReactElement {
  return <Home edition={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.HomePageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { name, title, description, dates, home } = data.edition;
  return (
    <PageHead
      path={PAGES.home}
      description={description ?? home?.hero?.tagline ?? `${title ?? name}. ${dates}.`}
      structuredData={describeEdition(build.url, data.edition)}
    />
  );
}
