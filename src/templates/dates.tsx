import { graphql, type HeadProps, type PageProps } from "gatsby";
import type { ReactElement } from "react";
import { EditionBand } from "../components/archive/edition-band";
import { ListHead } from "../components/archive/list-head";
import { groupDates, Timeline } from "../components/dates/timeline";
import { useLayoutData } from "../components/layout/layout-data";
import { BandText } from "../components/layout/page-band";
import { useWords } from "../components/layout/use-words";
import { CalendarLinks } from "../components/schedule/calendar-links";
import { JumpLinks } from "../components/ui/jump-links";
import { PageBody } from "../components/ui/section";
import { datesCalendarPath } from "../lib/addresses/routes";
import { getZoneCity } from "../lib/time/zones";

export const query = graphql`
  query DatesPage($year: Int!) {
    edition(year: $year) {
      ...EditionName
      ...Timeline
    }
  }
`;

export default function DatesPage({ data: { edition } }: PageProps<Queries.DatesPageQuery>): ReactElement {
  const t = useWords();
  const { zone } = useLayoutData().edition;
  const notes = [
    t("dates.zoneNote", { place: getZoneCity(zone) || zone }),
    edition.timeline.some(({ isAoe }) => isAoe) && t("dates.aoeNote"),
  ];
  return (
    <>
      <EditionBand title={t("dates.title")}>
        <BandText>{notes.filter(Boolean).join(" ")}</BandText>
        <div className="mt-6">
          <CalendarLinks path={datesCalendarPath(edition.year)} />
        </div>
        <JumpLinks
          label={t("dates.groups")}
          targets={groupDates(edition.timeline).filter(({ heading }) => heading)}
        />
      </EditionBand>
      <PageBody>
        <Timeline edition={edition} />
      </PageBody>
    </>
  );
}

export function Head({ data }: HeadProps<Queries.DatesPageQuery>): ReactElement {
  return (
    <ListHead list="dates" year={data.edition.year} title="dates.title" description="dates.description" />
  );
}
