import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Archive, ArchiveHead } from "../components/archive/archive";
import { InlineScript } from "../components/layout/head-scripts";
import { useAddress } from "../components/layout/use-words";
import { listPath } from "../lib/addresses/routes";

export const query = graphql`
  query ArchivePage($year: Int!, $gallery: Int!, $committee: Int!, $speakers: Int!, $ambassadors: Int!) {
    edition(year: $year) {
      ...ArchivedEdition
    }
  }
`;

/** A past edition that has no programme, or one that is long enough for a page of its own. */
export default function ArchivePage({ data }: PageProps<Queries.ArchivePageQuery>): ReactElement {
  return <Archive edition={data.edition} />;
}

export function Head({ data: { edition } }: HeadProps<Queries.ArchivePageQuery>): ReactElement {
  const getAddress = useAddress();
  return (
    <>
      <ArchiveHead edition={edition} />
      {edition.counts.schedule > 0 && (
        <InlineScript name="open-schedule" facts={getAddress(listPath("schedule", edition.year))} />
      )}
    </>
  );
}
