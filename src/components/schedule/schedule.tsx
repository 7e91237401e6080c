import { graphql } from "gatsby";
import { type ReactElement, useEffect, useLayoutEffect, useState } from "react";
import { useSettled } from "../../hooks/use-settled";
import { keepPlace } from "../../lib/browser/scroll-position";
import { dayAnchor } from "../../lib/addresses/routes";
import { SiteLink } from "../ui/site-link";
import { StandInNote } from "../ui/stand-in-note";
import { DayPanel, ToBeAnnounced } from "./day-panel";
import { DayTabs, tabId } from "./day-tabs";
import { FilterResult } from "./filter-result";
import { LiveBar } from "./live-bar";
import { onDemand } from "./on-demand";
import { ScheduleTools } from "./schedule-tools";
import { useSchedule } from "./use-schedule";

export const fragment = graphql`
  fragment Programme on EventJson {
    ...LivePanel
    year
    name
    dates
    days
    timeZoneNote
    paperIndex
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

/** On a wide screen a slot has no box of its own, and its cells take over. */
const LANDMARKS = [".is-open .timetable-slot", ".is-open :is(.timetable-cell, tbody tr)"];

// React warns of a layout effect where there is no browser, though it runs neither kind there.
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
  // The closed days follow after a pause, so that a key or a tap costs no more than the open day.
  const closedView = useSettled(view);
  const counts =
    shown && days.map((day) => byDay.get(day)?.filter((session) => shown.has(session)).length ?? 0);
  // The papers that a filter finds make the cards taller, so the way back to a place waits for them once.
  const [isReady, setReady] = useState(false);
  if (!isReady && activeDay !== undefined && schedule.papersMissing !== "waiting") setReady(true);
  useBeforePaint(() => (isReady ? keepPlace(LANDMARKS, ".timetable") : undefined), [isReady]);

  if (days.length === 0) return <ToBeAnnounced>{shared.t("schedule.empty")}</ToBeAnnounced>;
  return (
    <>
      <LiveBar schedule={schedule} windows={windows} />
      {sessions.length > 0 && (
        <ScheduleTools schedule={schedule} grids={grids} hasPapers={Boolean(programme.paperIndex)} />
      )}
      <div className={activeDay === undefined ? "awaits-filter" : shown && "not-print:min-h-svh"}>
        {filter.stars && stars && <MySchedule schedule={schedule} stars={stars} />}
        <DayTabs days={days} active={activeDay} counts={counts} onChoose={chooseDay} />
        {sessions.length > 0 && <FilterResult counts={counts} papersMissing={schedule.papersMissing} />}
        {days.map((day, index) => (
          <div
            key={day}
            id={dayAnchor(index)}
            className={`schedule-day ${index === activeDay ? "is-open" : "not-print:js:hidden"}`}
            {...(activeDay !== undefined && {
              role: "tabpanel",
              "aria-labelledby": tabId(index),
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
        <StandInNote entries={sessions}>{shared.t("schedule.sample")}</StandInNote>
      </div>
    </>
  );
}
