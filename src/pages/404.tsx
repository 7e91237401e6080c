import { graphql, type HeadProps } from "gatsby";
import type { ReactElement } from "react";
import { ErrorScreen } from "../components/layout/error-screen";
import { PageHead } from "../components/layout/page-head";

export const query = graphql`
  query NotFoundPage($year: Int) {
    ...LayoutData
  }
`;

export default function NotFoundPage(): ReactElement {
  return <ErrorScreen message="404 Not Found" />;
}

export function Head({ data }: HeadProps<Queries.NotFoundPageQuery>): ReactElement {
  return <PageHead frame={data} title="Not Found" description="There is no page at this address." />;
}
