import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Archive } from "../components/archive/archive";
import { useLayoutData } from "../components/layout/layout-data";
import { PageHead } from "../components/layout/page-head";
import { editionPath } from "../lib/routes";
import { describeEdition } from "../lib/structured-data";

export const query = graphql`
  query ArchivePage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ...ArchivedEdition
    }
  }
`;

export default function ArchivePage({ data }: PageProps<Queries.ArchivePageQuery>): ReactElement {
  return <Archive edition={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.ArchivePageQuery>): ReactElement {
  const { build } = useLayoutData();
  const { year, name, description } = data.edition;
  return (
    <PageHead
      year={data.edition.year}
      path={editionPath(year)}
      description={`The archive of ${name}. ${description ?? ""}`.trim()}
      structuredData={describeEdition(build.url, data.edition)}
      schedule={data.edition}
    />
  );
}
