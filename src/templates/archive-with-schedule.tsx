import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { Archive, ArchiveHead } from "../components/archive/archive";
import { ProgrammeSection } from "../components/schedule/programme-section";
import { OpenDayScript } from "../components/schedule/schedule-page";

export const query = graphql`
  query ArchiveWithSchedulePage(
    $year: Int!
    $gallery: Int!
    $committee: Int!
    $speakers: Int!
    $ambassadors: Int!
  ) {
    edition(year: $year) {
      ...ArchivedEdition
      ...Programme
    }
  }
`;

export default function ArchiveWithSchedulePage({
  data: { edition },
}: PageProps<Queries.ArchiveWithSchedulePageQuery>): ReactElement {
  return <Archive edition={edition} programme={<ProgrammeSection programme={edition} heading="h3" />} />;
}

export function Head({ data: { edition } }: HeadProps<Queries.ArchiveWithSchedulePageQuery>): ReactElement {
  return (
    <>
      <ArchiveHead edition={edition} />
      <OpenDayScript programme={edition} />
    </>
  );
}
