import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Archive } from "../components/archive/archive";
import { PageHead } from "../components/layout/page-head";
import { editionPath } from "../lib/routes";
import { describeEdition } from "../lib/structured-data";

export const query = graphql`
  query ArchivePage($year: Int!) {
    ...LayoutData
    edition(year: $year) {
      ...ArchivedEdition
    }
  }
`;

export default function ArchivePage({ data }: PageProps<Queries.ArchivePageQuery>): ReactElement {
  return <Archive edition={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.ArchivePageQuery>): ReactElement {
  const { year, name, description } = data.edition;
  return (
    <PageHead
      frame={data}
      path={editionPath(year)}
      description={`The archive of ${name}. ${description ?? ""}`.trim()}
      structuredData={describeEdition(data.build.url, data.edition)}
      schedule={data.edition}
    />
  );
}
