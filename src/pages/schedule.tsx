import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { BandText, PageBand } from "../components/layout/page-band";
import { PageHead } from "../components/layout/page-head";
import { CalendarLinks } from "../components/schedule/calendar-links";
import { hasTalks, noteOnTimes, Schedule } from "../components/schedule/schedule";
import { PageBody } from "../components/ui/section";
import { NO_DATES } from "../lib/dates";
import { PAGES } from "../lib/routes";

const TITLE = "Program Schedule";

export const query = graphql`
  query SchedulePage($year: Int) {
    edition(year: $year) {
      ...EditionName
      dates
      ...Programme
    }
  }
`;

export default function SchedulePage({
  data: { edition },
}: PageProps<Queries.SchedulePageQuery>): ReactElement {
  return (
    <>
      <PageBand title={TITLE}>
        <BandText>{edition.days.length > 0 ? noteOnTimes(edition) : NO_DATES}</BandText>
        {hasTalks(edition) && (
          <div className="mt-6">
            <CalendarLinks />
          </div>
        )}
      </PageBand>
      <PageBody className="max-sm:pt-6 sm:pt-10">
        <Schedule programme={edition} heading="h2" />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.SchedulePageQuery>): ReactElement {
  const { name, dates } = data.edition;
  return (
    <PageHead
      title={TITLE}
      path={PAGES.schedule}
      description={`What is on at ${name}, day by day. ${dates}.`}
      schedule={data.edition}
    />
  );
}
