import { MINUTE } from "../lib/time/dates";
import { groupBy } from "../lib/util/group-by";
import { getEnd, overlap, type Span } from "../lib/programme/sessions";

interface Placeable extends Span {
  room?: string;
  kind?: string;
  /** Its kind in the site's main language. Where it is given it decides, so that all languages have one grid. */
  originalKind?: string;
  isBreak: boolean;
}

/** Sessions with the same room and the same times, such as posters, share a cell. */
interface Cell<T> extends Placeable {
  sessions: T[];
  /** The lanes that it covers, counted from 0. Absent on a cell that runs across them all. */
  lanes?: { from: number; until: number };
}

export interface RoomGrid<T> {
  /**
   * A room is split into several sub-columns, called lanes, if its sessions overlap. A busier room gets a larger
   * `share` of the width.
   */
  columns: { room: string; lanes: number; share: number }[];
  /** The instants at which rows begin and end. */
  lines: number[];
  /** Each row's least height in rem. A row grows where its text needs more. */
  heights: number[];
  /** Each session's CSS `grid-area`. The first row holds the rooms' names, and the first column the times. */
  areas: Map<T, string>;
}

/** The height in rem of a session of the day's usual length, which fits a title of three lines. */
const USUAL_HEIGHT = 7.5;
/** Above this height in rem, a row grows at a quarter of the rate, so that a long workshop does not fill the screen. */
const TALL_ROW = 12;
const TALLEST_ROW = 30;
const TALLEST_GAP = 2;

/** Splits spans, sorted by start, into groups that are connected by overlaps. */
function groupOverlapping<T extends Span>(spans: readonly T[]): T[][] {
  const runs: T[][] = [];
  let end = -Infinity;
  for (const span of spans) {
    if (span.start >= end) runs.push([]);
    runs.at(-1)?.push(span);
    end = Math.max(end, getEnd(span));
  }
  return runs;
}

/** Gives each of a room's cells the first lane that is free, and returns the number of lanes. */
function placeInLanes<T>(cells: Cell<T>[], firstLane: number): number {
  const freeFrom: number[] = [];
  for (const cell of cells) {
    const free = freeFrom.findIndex((instant) => instant <= cell.start);
    const lane = free < 0 ? freeFrom.length : free;
    freeFrom[lane] = getEnd(cell);
    cell.lanes = { from: firstLane + lane, until: firstLane + lane + 1 };
  }
  for (const [cell, other] of groupOverlapping(cells)) {
    if (cell && !other) cell.lanes = { from: firstLane, until: firstLane + freeFrom.length };
  }
  return freeFrom.length;
}

/** The widest stretch of lanes in which nothing runs during a break. */
function findFreeLanes<T>(pause: Cell<T>, cells: Cell<T>[], countLanes: number): Cell<T>["lanes"] {
  const busy = cells.flatMap((cell) => (cell.lanes && overlap(cell, pause) ? cell.lanes : []));
  const stretches = [0, ...busy.map(({ until }) => until)].map((from) => ({
    from,
    until: Math.min(countLanes, ...busy.filter(({ until }) => until > from).map((each) => each.from)),
  }));
  return stretches
    .filter(({ from, until }) => from < until)
    .sort((a, b) => b.until - b.from - (a.until - a.from))[0];
}

const PLENARY = /plenar|pléni|keynote|magistral|opening|closing|ceremon/i;

function placeInColumns<T>(cells: Cell<T>[], roomOrder: readonly string[]): RoomGrid<T>["columns"] {
  const runs = groupOverlapping(cells);
  const parallelRooms = new Set(runs.flatMap((run) => (run.length > 1 ? run.map(({ room }) => room) : [])));
  const staysInItsRoom = ({ room, kind = "", originalKind = kind, isBreak }: Cell<T>): boolean =>
    room !== undefined && parallelRooms.has(room) && !isBreak && !PLENARY.test(originalKind);
  const sideBySide = runs.flatMap((run) => (run.length > 1 ? run : run.filter(staysInItsRoom)));
  const isEveryonesBreak = ({ isBreak, room }: Cell<T>): boolean => isBreak && !room;
  const byRoom = groupBy(sideBySide, (cell) => (isEveryonesBreak(cell) ? undefined : (cell.room ?? "")));
  const columns: RoomGrid<T>["columns"] = [];
  const countLanes = (): number => columns.reduce((sum, { lanes }) => sum + lanes, 0);
  const addColumn = (room: string, inRoom: Cell<T>[] = []): void => {
    if (inRoom.length === 0) return;
    const lanes = placeInLanes(inRoom, countLanes());
    columns.push({ room, lanes, share: Number((Math.max(1, inRoom.length / lanes) ** 0.4).toFixed(1)) });
  };

  for (const room of [...roomOrder, ""]) addColumn(room, byRoom.get(room));
  const breaks = sideBySide.filter(isEveryonesBreak);
  for (const pause of breaks) pause.lanes = findFreeLanes(pause, sideBySide, countLanes());
  addColumn(
    "",
    breaks.filter(({ lanes }) => !lanes),
  );
  return columns;
}

function computeRowHeights(sessions: readonly Placeable[], lines: readonly number[]): number[] {
  const lengths = sessions.flatMap(({ isBreak, minutes }) => (isBreak ? [] : minutes)).sort((a, b) => a - b);
  const usualMinutes = Math.min(60, Math.max(30, lengths[Math.floor(lengths.length / 2)] ?? 0));
  const talks = groupOverlapping(sessions.filter(({ isBreak }) => !isBreak));
  const busy = talks.map((run) => ({ from: run[0]?.start ?? 0, until: Math.max(...run.map(getEnd)) }));
  return lines.slice(1).map((end, index) => {
    const start = lines[index] ?? end;
    const tallest = busy.some(({ from, until }) => from <= start && start < until)
      ? TALLEST_ROW
      : TALLEST_GAP;
    const height = (((end - start) / MINUTE) * USUAL_HEIGHT) / usualMinutes;
    return Number(Math.min(tallest, height, TALL_ROW + (height - TALL_ROW) / 4).toFixed(1));
  });
}

/**
 * Lays out a day's sessions, given in time order, with a column for each room. A session that nothing runs against
 * goes across only if it is for everyone: a break, a plenary by its kind, or one outside the parallel rooms.
 * Returns undefined for a day on which no two rooms run at once.
 */
export function buildRoomGrid<T extends Placeable>(
  sessions: readonly T[],
  roomOrder: readonly string[],
): RoomGrid<T> | undefined {
  const runs = groupOverlapping(sessions.filter(({ isBreak }) => !isBreak));
  if (!runs.some((run) => run.some(({ room }) => room !== run[0]?.room))) return undefined;

  const alike = groupBy(sessions, ({ start, minutes, room, isBreak }) =>
    [start, minutes, isBreak, room].join(),
  );
  const cells = [...alike.values()]
    .flatMap((group): Cell<T> | [] => (group[0] ? { ...group[0], sessions: group } : []))
    .sort((a, b) => a.start - b.start || b.minutes - a.minutes);
  const columns = placeInColumns(cells, roomOrder);
  const lines = [...new Set(cells.flatMap((cell) => [cell.start, getEnd(cell)]))].sort((a, b) => a - b);
  const rowAt = new Map(lines.map((instant, index) => [instant, index + 2]));

  const areas = new Map<T, string>();
  for (const cell of cells) {
    const [left, right] = cell.lanes ? [cell.lanes.from + 2, cell.lanes.until + 2] : [2, -1];
    const area = [rowAt.get(cell.start), left, rowAt.get(getEnd(cell)), right].join("/");
    for (const session of cell.sessions) areas.set(session, area);
  }
  return { columns, lines, heights: computeRowHeights(sessions, lines), areas };
}
