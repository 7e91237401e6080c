import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { ScheduleHead, SchedulePage } from "../components/schedule/schedule-page";
import { PAGES } from "../lib/addresses/routes";

export const query = graphql`
  query SchedulePage {
    edition {
      ...Programme
    }
  }
`;

export default function CurrentSchedule({ data }: PageProps<Queries.SchedulePageQuery>): ReactElement {
  return <SchedulePage programme={data.edition} />;
}

export function Head({ data }: HeadProps<Queries.SchedulePageQuery>): ReactElement {
  return <ScheduleHead programme={data.edition} path={PAGES.schedule} />;
}
