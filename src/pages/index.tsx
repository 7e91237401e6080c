import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Home } from "../components/home/home";
import { PageHead } from "../components/layout/page-head";
import { PAGES } from "../lib/routes";
import { describeEdition } from "../lib/structured-data";

export const query = graphql`
  query HomePage($year: Int) {
    ...LayoutData
    edition(year: $year) {
      ...HomeEdition
    }
  }
`;

export default function HomePage({ data }: PageProps<Queries.HomePageQuery>): ReactElement {
  return <Home edition={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.HomePageQuery>): ReactElement {
  const { name, title, description, dates, home } = data.edition;
  return (
    <PageHead
      frame={data}
      path={PAGES.home}
      description={description ?? home?.hero?.tagline ?? `${title ?? name}. ${dates}.`}
      structuredData={describeEdition(data.build.url, data.edition)}
    />
  );
}
