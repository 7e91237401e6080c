import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { ListHead } from "../components/archive/list-head";
import { CommitteePage } from "../pages/committee";
import { WithoutReact } from "../components/layout/head-scripts";

export const query = graphql`
  query ArchivedCommitteePage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      committeeGroups {
        ...Group
      }
    }
  }
`;

export default function ArchivedCommitteePage({
  data: { edition },
}: PageProps<Queries.ArchivedCommitteePageQuery>): ReactElement {
  return <CommitteePage groups={edition.committeeGroups} />;
}

export function Head({ data }: HeadProps<Queries.ArchivedCommitteePageQuery>): ReactElement {
  return (
    <>
      <ListHead list="committee" year={data.edition.year} title="committee.title" />
      <WithoutReact />
    </>
  );
}
