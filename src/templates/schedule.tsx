import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { ScheduleHead, SchedulePage } from "../components/schedule/schedule-page";
import { listPath } from "../lib/addresses/routes";

export const query = graphql`
  query SchedulePage($year: Int) {
    edition(year: $year) {
      ...Programme
    }
  }
`;

export default function ScheduleTemplate({ data }: PageProps<Queries.SchedulePageQuery>): ReactElement {
  return <SchedulePage programme={data.edition} />;
}

export function Head({
  data,
  pageContext,
}: HeadProps<Queries.SchedulePageQuery, { year?: number }>): ReactElement {
  return <ScheduleHead programme={data.edition} path={listPath("schedule", pageContext.year)} />;
}
