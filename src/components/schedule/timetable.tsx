import { type ReactElement, useMemo } from "react";
import { groupBy } from "../../lib/util/group-by";
import { formatClockTime } from "../../lib/programme/session-times";
import { SessionSummary, getSessionState } from "./session-summary";
import type { ShownSession, Shared, View } from "./use-schedule";

/** The most columns that fit a tablet, a laptop and a wide screen. On a narrower screen the day is shown as a list. */
const FITS = [
  [4, "fits-tablet"],
  [6, "fits-laptop"],
  [8, "fits-wide"],
] as const;

/**
 * The estimated height of a card on a phone. If it is too low, the browser also lays out cards that are far off
 * screen.
 */
const CARD_REM = 9;

type Grid = NonNullable<Queries.ProgrammeFragment["grids"][number]>;

interface Props {
  sessions: readonly ShownSession[];
  grid: Grid;
  shared: Shared;
  view: View;
  heading: "h3" | "h4";
}

const isAcross = ({ area }: ShownSession): boolean => area.endsWith("/-1");

function NowLine({ lines, now }: { lines: Grid["lines"]; now: number }): ReactElement | null {
  const next = lines.findIndex((instant) => instant > now);
  const [from, until] = [lines[next - 1], lines[next]];
  if (from === undefined || until === undefined) return null;
  const top = `${(100 * (now - from)) / (until - from)}%`;
  return <div className="now-line" style={{ gridArea: `${next + 1}/1/${next + 2}/-1`, top }} />;
}

/**
 * Shows a day's sessions grouped by start time. On a wide screen, CSS places the same elements in a grid of rooms.
 * A filter only hides elements and collapses their rows and columns, which is faster than mounting them again.
 */
export function Timetable({ sessions, grid, shared, view, heading: Heading }: Props): ReactElement {
  const { shown, now } = view;
  const isHidden = (session: ShownSession): boolean => shown?.has(session) === false;
  const roomsShown = new Set(
    sessions.flatMap((each) => (isHidden(each) || isAcross(each) ? [] : (each.room ?? ""))),
  );
  const isClosed = (room: string): boolean => shown !== undefined && !roomsShown.has(room);
  const widths = grid.columns.flatMap(({ room, lanes, share }) =>
    Array<string>(lanes).fill(
      isClosed(room) ? `minmax(0,${roomsShown.size > 0 ? 0 : 1}fr)` : `minmax(var(--lane),${share}fr)`,
    ),
  );
  const lanes = grid.columns.reduce((sum, column) => sum + (isClosed(column.room) ? 0 : column.lanes), 0);
  const rows = shown ? "" : grid.heights.map((height) => `minmax(${height}rem,auto)`).join(" ");
  // This is an inline style and not a CSS variable. Every card would inherit a variable, and be restyled whenever
  // it changes.
  const style = { gridTemplate: `auto ${rows}/5.5rem ${widths.join(" ")}` };
  const slots = useMemo(() => [...groupBy(sessions, ({ start }) => String(start)).values()], [sessions]);
  const getGridRow = (slot: ShownSession[] | undefined): number =>
    parseInt(slot?.[0]?.area ?? "") || grid.lines.length + 1;

  const fit = FITS.find(([most]) => lanes <= most)?.[1];

  return (
    <>
      {!fit && (
        <p className="timetable-hint">
          {shared.t("schedule.scrolls", { count: grid.columns.filter(({ room }) => !isClosed(room)).length })}
        </p>
      )}
      <div className={`timetable ${fit ?? "fits-wide scrolls"}`} style={style}>
        <div aria-hidden="true" className="timetable-rooms">
          <p>{sessions[0] && shared.getTimes(sessions[0]).first.name}</p>
          {grid.columns.map(({ room, lanes }, index) => (
            <p key={index} dir="auto" style={{ gridColumn: `span ${lanes}` }}>
              {isClosed(room) ? "" : room}
            </p>
          ))}
        </div>
        {slots.map((slot, index) => {
          const { first, second } = shared.getTimes(slot[0] as ShownSession);
          const cards = slot.filter((session) => !isHidden(session)).length;
          const guess = { containIntrinsicBlockSize: `auto ${cards * CARD_REM}rem` };
          return (
            <div key={index} className="timetable-slot" hidden={cards === 0} style={guess}>
              {/* Made anew for another zone, so that the new text does not count as the old one moving. */}
              <Heading
                key={first.name}
                style={{ gridRow: `${getGridRow(slot)}/${getGridRow(slots[index + 1])}` }}
              >
                <b>{`${first.time} `}</b>
                <span>
                  <i>{first.name + (first.otherDate ? ", " : " ")}</i>
                  <span>{`${first.otherDate} `}</span>
                </span>
                <span>{second && formatClockTime(second)}</span>
              </Heading>
              {[...groupBy(slot, ({ area }) => area)].map(([area, cell]) => (
                <div
                  key={area}
                  className={`timetable-cell${cell.some(isAcross) ? " is-across" : ""}`}
                  style={{ gridArea: area }}
                  hidden={cell.every(isHidden)}
                >
                  {cell.map((session) => (
                    <article key={session.id} hidden={isHidden(session)}>
                      <SessionSummary session={session} shared={shared} {...getSessionState(session, view)} />
                    </article>
                  ))}
                </div>
              ))}
            </div>
          );
        })}
        {now !== undefined && !shown && <NowLine lines={grid.lines} now={now} />}
      </div>
    </>
  );
}
