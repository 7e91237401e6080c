import { graphql } from "gatsby";
import { memo, type ReactElement, startTransition, useEffect, useLayoutEffect, useState } from "react";
import { trackScrollPosition } from "../../lib/browser/scroll-position";
import { dayAnchor } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { DayTabs, getTabId } from "./day-tabs";
import { FilterResult, ScheduleTools } from "./schedule-tools";
import { LiveBar } from "./live-bar";
import { onDemand } from "./on-demand";
import { type Shared, type ShownSession, useSchedule, type View } from "./use-schedule";
import { useLayoutData } from "../layout/layout-data";
import { useDates } from "../layout/use-words";
import { EmptyState } from "../ui/empty-state";
import { SessionTable } from "./session-table";
import { Timetable } from "./timetable";

const PAUSE_MS = 300;

/**
 * Debounces `value`. `useDeferredValue` is not used, because it would start rendering at once and delay the next
 * frame.
 */
function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Above this many sessions, the browser lays out only those of a day that are near the screen. */
const LONG_DAY = 60;

function ToBeAnnounced({ children }: { children: string }): ReactElement {
  return (
    <EmptyState icon="calendar">
      <p className="px-5 text-lead font-semibold">{children}</p>
    </EmptyState>
  );
}

interface DayPanelProps {
  programme: Queries.ProgrammeFragment;
  index: number;
  sessions: readonly ShownSession[] | undefined;
  shared: Shared;
  view: View;
  heading: "h2" | "h3";
}

/** Shows one day: as a grid if sessions run in parallel rooms, and otherwise as a table. */
const DayPanel = memo(function DayPanel(props: DayPanelProps): ReactElement {
  const { programme, index, sessions = [], shared, view, heading: Heading } = props;
  const { t } = shared;
  const name = `${t("schedule.day", { number: index + 1 })} (${useDates().date(programme.days[index] ?? "")})`;
  const emptyDay = useLayoutData().edition.isCurrent ? "schedule.emptyDay" : "schedule.emptyPastDay";
  const grid = programme.grids[index];
  const hasNoMatch = sessions.length > 0 && sessions.every((session) => view.shown?.has(session) === false);
  return (
    <div className={sessions.length > LONG_DAY ? "long-day" : undefined}>
      <Heading className="mb-3 break-after-avoid text-xl not-print:js:sr-only">{name}</Heading>
      {hasNoMatch && <p className="card p-8 text-center text-muted">{t("filter.none")}</p>}
      <div hidden={hasNoMatch}>
        {grid && !view.asTable ? (
          <Timetable {...{ sessions, grid, shared, view }} heading={Heading === "h2" ? "h3" : "h4"} />
        ) : (
          <div className="card overflow-clip print:rounded-none print:border-0">
            <SessionTable {...{ sessions, shared, view }} timeHeading={programme.timeHeading} label={name} />
            {sessions.length === 0 && (
              <ToBeAnnounced>{t(programme.sessions.length > 0 ? emptyDay : "schedule.empty")}</ToBeAnnounced>
            )}
          </div>
        )}
      </div>
    </div>
  );
});

export const fragment = graphql`
  fragment Programme on EventJson {
    ...LivePanel
    year
    name
    dates
    days
    timeZoneNote
    paperIndex
    abstractIndex
    filterValues
    lobbyPath
    grids {
      columns {
        room
        lanes
        share
      }
      lines
      heights
    }
    sessions {
      track
      kind
      language
      languageName
      tags
      chairs
      slidesUrl
      recordingUrl
      sample
      area
      speakers {
        id: jsonId
        name: distinctName
      }
    }
  }
`;

/**
 * The elements by which the scroll position is saved. On a wide screen a time slot has no box to measure, so its
 * cells are used.
 */
const LANDMARKS = [".is-open .timetable-slot", ".is-open :is(.timetable-cell, tbody tr)"];

// React warns about `useLayoutEffect` during server rendering, so use `useEffect` there. Neither runs on the
// server.
const useBeforePaint = typeof window === "undefined" ? useEffect : useLayoutEffect;

const MySchedule = onDemand(() => import("./my-schedule"));

interface Props {
  programme: Queries.ProgrammeFragment;
  heading: "h2" | "h3";
}

export function Schedule({ programme, heading }: Props): ReactElement {
  const { days, windows, grids } = programme;
  const schedule = useSchedule(programme);
  const { sessions, byDay, shared, view, filter, activeDay, chooseDay } = schedule;
  const { shown, stars } = view;
  // Hidden days are updated after a pause, so that a keystroke re-renders only the open day.
  const closedView = useSettled(view);
  const counts =
    shown && days.map((day) => byDay.get(day)?.filter((session) => shown.has(session)).length ?? 0);
  // Papers that match the filter make the cards taller, so restore the scroll position only after they have loaded.
  const [isReady, setReady] = useState(false);
  if (!isReady && activeDay !== undefined && !schedule.missing?.endsWith("Waiting")) setReady(true);
  useBeforePaint(() => (isReady ? trackScrollPosition(LANDMARKS, ".timetable") : undefined), [isReady]);

  if (days.length === 0) return <ToBeAnnounced>{shared.t("schedule.empty")}</ToBeAnnounced>;
  return (
    <>
      <LiveBar schedule={schedule} windows={windows} />
      {sessions.length > 0 && (
        <ScheduleTools schedule={schedule} grids={grids} hasPapers={Boolean(programme.paperIndex)} />
      )}
      <div className={activeDay === undefined ? "awaits-filter" : shown && "not-print:min-h-svh"}>
        {filter.stars && stars && <MySchedule schedule={schedule} stars={stars} />}
        <DayTabs
          namesWeekdays={sessions.length > 0}
          days={days}
          active={activeDay}
          counts={counts}
          onChoose={chooseDay}
        />
        {sessions.length > 0 && <FilterResult counts={counts} missing={schedule.missing} term={filter.q} />}
        {days.map((day, index) => (
          <div
            key={day}
            id={dayAnchor(index)}
            className={`schedule-day ${index === activeDay ? "is-open" : "not-print:js:hidden"}`}
            {...(activeDay !== undefined && {
              role: "tabpanel",
              "aria-labelledby": getTabId(index),
              tabIndex: 0,
            })}
          >
            <DayPanel
              {...{ programme, index, shared, heading }}
              sessions={byDay.get(day)}
              view={index === activeDay ? view : closedView}
            />
          </div>
        ))}
        {programme.lobbyPath && grids.some(Boolean) && (
          <SiteLink
            to={programme.lobbyPath}
            className="link mt-4 inline-flex min-h-11 items-center font-semibold print:hidden"
          >
            {shared.t("rooms.link")}
          </SiteLink>
        )}
        <PlaceholderNote entries={sessions}>{shared.t("schedule.sample")}</PlaceholderNote>
      </div>
    </>
  );
}
