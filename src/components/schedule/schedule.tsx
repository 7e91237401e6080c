import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useActiveDay } from "../../hooks/use-active-day";
import { useMinute } from "../../hooks/use-clock";
import { useVisitState } from "../../hooks/use-visit-state";
import { formatDate } from "../../lib/dates";
import { dayInProgress } from "../../lib/programme";
import { dayAnchor } from "../../lib/routes";
import { filterSessions, isFiltering, NO_FILTER, TALKS_AT_A_GLANCE } from "../../lib/session-filter";
import { EmptyState } from "../ui/empty-state";
import { StandInNote } from "../ui/stand-in-note";
import { DayTabs, tabId } from "./day-tabs";
import { FilterResult } from "./filter-result";
import { FloatingJoinLink } from "./join-link";
import { ScheduleFilter } from "./schedule-filter";
import { SessionTable } from "./session-table";
import { ZonePicker } from "./zone-picker";

export const fragment = graphql`
  fragment Programme on EventJson {
    days
    timeHeading
    timeZoneNote
    joinUrl
    windows {
      dayIndex
      from
      until
    }
    sessions {
      ...ScheduledSession
    }
  }
`;

export const noteOnTimes = ({ timeZoneNote }: Queries.ProgrammeFragment): string =>
  `Times are ${timeZoneNote} and UTC.`;

export const hasTalks = ({ sessions }: Queries.ProgrammeFragment): boolean =>
  sessions.some(({ isBreak }) => !isBreak);

function ToBeAnnounced({
  children = "The programme is to be announced.",
}: {
  children?: string;
}): ReactElement {
  return (
    <EmptyState icon="calendar">
      <p className="px-5 text-lead font-semibold">{children}</p>
    </EmptyState>
  );
}

interface Props {
  programme: Queries.ProgrammeFragment;
  heading: "h2" | "h3";
}

export function Schedule({ programme, heading: Heading }: Props): ReactElement {
  const { days, sessions, windows, joinUrl } = programme;
  const now = useMinute();
  const [active, chooseDay] = useActiveDay(days.length, windows);
  const [filter, setFilter] = useVisitState("schedule filter", NO_FILTER);
  const matches = filterSessions(sessions, filter);
  const hasFilter = sessions.filter(({ isBreak }) => !isBreak).length > TALKS_AT_A_GLANCE;

  if (days.length === 0) return <ToBeAnnounced />;
  return (
    <>
      {sessions.length > 0 && (
        <div
          className={`mb-6 grid gap-3 no-js:hidden print:hidden ${hasFilter ? "grid-cols-2 md:grid-cols-4" : "max-w-xs"}`}
        >
          {hasFilter && <ScheduleFilter sessions={sessions} filter={filter} onChange={setFilter} />}
          <ZonePicker />
        </div>
      )}
      <DayTabs days={days} active={active} onChoose={chooseDay} />
      {hasFilter && (
        <FilterResult
          matches={isFiltering(filter) ? matches : undefined}
          onClear={() => setFilter(NO_FILTER)}
        />
      )}
      {days.map((day, index) => {
        const name = `Day ${index + 1} (${formatDate(day)})`;
        const rows = matches.filter(({ dayIndex }) => dayIndex === index);
        const isPlanned = sessions.some(({ dayIndex }) => dayIndex === index);
        return (
          <div
            key={day}
            id={dayAnchor(index)}
            className={`mt-5 scroll-mt-68 md:scroll-mt-44 no-js:mt-10 no-js:scroll-mt-0 ${index === active ? "" : "not-print:js:hidden"}`}
            {...(active !== undefined && { role: "tabpanel", "aria-labelledby": tabId(index), tabIndex: 0 })}
          >
            <Heading className="mb-3 break-after-avoid text-xl not-print:js:sr-only">{name}</Heading>
            <div className="card overflow-clip print:rounded-none print:border-0">
              <SessionTable rows={rows} programme={programme} now={now} label={name} />
              {!isPlanned && (
                <ToBeAnnounced>
                  {sessions.length > 0 ? "This day’s programme is to be announced." : undefined}
                </ToBeAnnounced>
              )}
              {isPlanned && rows.length === 0 && (
                <p className="p-8 text-center text-muted">Nothing on this day matches the filter.</p>
              )}
            </div>
          </div>
        );
      })}
      <StandInNote entries={sessions}>Made-up sessions stand in for the real programme.</StandInNote>
      {joinUrl && now !== undefined && dayInProgress(windows, now) !== undefined && (
        <FloatingJoinLink url={joinUrl} />
      )}
    </>
  );
}
