import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { ScheduleHead, SchedulePage } from "../components/schedule/schedule-page";
import { listPath } from "../lib/addresses/routes";

export const query = graphql`
  query ArchivedSchedulePage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ...Programme
    }
  }
`;

export default function ArchivedSchedulePage({
  data,
}: PageProps<Queries.ArchivedSchedulePageQuery>): ReactElement {
  return <SchedulePage programme={data.edition} />;
}

export function Head({ data: { edition } }: HeadProps<Queries.ArchivedSchedulePageQuery>): ReactElement {
  return <ScheduleHead programme={edition} path={listPath("schedule", edition.year)} />;
}
