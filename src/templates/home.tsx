import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Home, HomeHead } from "../components/home/home";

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
  return <HomeHead edition={data.edition} />;
}
