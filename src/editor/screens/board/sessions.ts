import { formatUtcOffset } from "../../../content/checks/clock";
import { MINUTE } from "../../../lib/time/dates";
import {
  getCachedOffset,
  formatIsoDate,
  listInstants,
  formatMoment,
  readInstant,
} from "../../../lib/time/moment";
import { type EntryValue, MARK } from "../../../changes/values";

/**
 * A session on the board. Its times are the minutes that have really passed since its day began, so that adding to
 * them is right on the night that the clocks change too.
 */
export interface BoardSession {
  mark: string;
  entry: EntryValue;
  zone: string;
  day: string;
  room: string;
  from: number;
  to: number;
}

export type Move = Partial<Pick<BoardSession, "day" | "room" | "from">> & { minutes?: number };

type Day = Pick<BoardSession, "day" | "zone">;

const startOfDay = ({ day, zone }: Day): number => readInstant(`${day} 00:00`, zone) ?? NaN;

/** What the clocks show, such as "10:15", so many minutes into a day. */
export const formatClock = (day: Day, minutes: number): string =>
  formatMoment(startOfDay(day) + minutes * MINUTE, day.zone).slice(11);

/** How many minutes into a day its clocks show `time`. */
export const countMinutesUntil = (day: Day, time: string): number =>
  ((readInstant(`${day.day} ${time}`, day.zone) ?? NaN) - startOfDay(day)) / MINUTE;

export function toBoardSession(entry: EntryValue, zone: string): BoardSession | undefined {
  const instant = readInstant(String(entry.start), zone);
  if (instant === undefined) return undefined;
  const day = String(entry.day ?? formatIsoDate(instant, zone));
  const from = (instant - startOfDay({ day, zone })) / MINUTE;
  const slot = { mark: String(entry[MARK]), entry, zone, day, room: String(entry.room ?? ""), from };
  return Number.isNaN(from) ? undefined : { ...slot, to: from + Number(entry.minutes ?? 0) };
}

/** A time that the clocks show twice gets its offset, which says which of the two is meant. */
function formatStart(instant: number, zone: string): string {
  const offset = getCachedOffset(instant, zone) * MINUTE;
  return (
    formatMoment(instant, zone) +
    (listInstants(instant + offset, zone).length > 1 ? formatUtcOffset(offset) : "")
  );
}

/** The session after a move. What the move leaves alone stays as it was typed, its time of day included. */
export function moveSession(
  slot: BoardSession,
  { day = slot.day, room = slot.room, from, minutes }: Move,
): EntryValue {
  const { zone } = slot;
  const entry = { ...slot.entry, room: room || undefined, minutes: minutes ?? slot.entry.minutes };
  if (day === slot.day && (from ?? slot.from) === slot.from) return entry;
  const oldStart = formatMoment(startOfDay(slot) + slot.from * MINUTE, zone);
  const start =
    from === undefined
      ? formatMoment((readInstant(oldStart, "UTC") ?? NaN) + Date.parse(day) - Date.parse(slot.day), "UTC")
      : formatStart(startOfDay({ day, zone }) + from * MINUTE, zone);
  // A session that is pushed past midnight stays listed under its day.
  return { ...entry, start, day: start.startsWith(day) ? undefined : day };
}

/**
 * Swaps two sessions. If they follow each other in one room, the gap between them is kept even if their lengths
 * differ.
 */
export function swapSessions(
  one: BoardSession,
  other: BoardSession,
  all: readonly BoardSession[],
): EntryValue[] {
  const [first, second] = one.from <= other.from ? [one, other] : [other, one];
  const isBeside = ({ day, room }: BoardSession): boolean => day === first.day && room === first.room;
  const isBetween = (slot: BoardSession): boolean =>
    slot.from > first.from &&
    slot.from < second.from &&
    slot.day === first.day &&
    (isBeside(slot) || !slot.room);
  const follow = isBeside(second) && second.from >= first.to && !all.some(isBetween);
  const from = follow ? second.to - (first.to - first.from) : second.from;
  return [moveSession(first, { ...second, from }), moveSession(second, first)];
}

/** This session and all that follow it on its day: in its room or, if it has none, in every room. */
export const shiftSessions = (
  first: BoardSession,
  minutes: number,
  all: readonly BoardSession[],
): EntryValue[] =>
  all
    .filter(
      ({ day, room, from }) =>
        day === first.day && (room === first.room || !first.room) && from >= first.from,
    )
    .map((slot) => moveSession(slot, { from: slot.from + minutes }));

/** Sessions of one room that overlap stand side by side: each gets a lane, and the number of lanes beside it. */
export function assignLanes(slots: readonly BoardSession[]): Map<string, { lane: number; of: number }> {
  const lanes = new Map<string, { lane: number; of: number }>();
  let [ends, group]: [number[], { of: number }[]] = [[], []];
  for (const { mark, from, to } of slots.toSorted((a, b) => a.from - b.from)) {
    if (ends.every((end) => end <= from)) [ends, group] = [[], []];
    const free = ends.findIndex((end) => end <= from);
    const place = { lane: free < 0 ? ends.length : free, of: 0 };
    ends[place.lane] = to;
    group.push(place);
    for (const each of group) each.of = ends.length;
    lanes.set(mark, place);
  }
  return lanes;
}

const listPresentations = ({ presentations }: EntryValue): EntryValue[] =>
  Array.isArray(presentations) ? (presentations as EntryValue[]) : [];

export const listPaperSessions = (paper: EntryValue): string[] =>
  [paper, ...listPresentations(paper)].flatMap(({ session }) => (session ? String(session) : []));

/** Adds a paper to a session. The first one goes into `session`; with a second, both move to `presentations`. */
export function addToSession(paper: EntryValue, id: string): EntryValue {
  if (listPaperSessions(paper).length === 0) return { ...paper, session: id };
  const more = [paper.session, id].flatMap((session) =>
    session ? { session, [MARK]: `in ${String(session)}` } : [],
  );
  return { ...paper, session: undefined, presentations: [...listPresentations(paper), ...more] };
}

export function removeFromSession(paper: EntryValue, id: string): EntryValue {
  const left = listPresentations(paper).filter(({ session }) => session !== id);
  return {
    ...paper,
    session: paper.session === id ? undefined : paper.session,
    presentations: left.length > 0 ? left : undefined,
  };
}

/** Shifts the papers that have their own start time by as much as their session has moved. */
export function movePapers(
  papers: readonly EntryValue[],
  before: BoardSession,
  after: BoardSession,
): EntryValue[] {
  const hasTime = ({ session, start }: EntryValue): boolean =>
    session === before.entry.id && /^\d\d?:\d\d$/.test(String(start));
  const later = ({ start }: EntryValue): string =>
    formatClock(after, countMinutesUntil(before, String(start)) + after.from - before.from);
  return papers
    .filter((paper) => after.from !== before.from && listPresentations(paper).some(hasTime))
    .map((paper) => ({
      ...paper,
      presentations: listPresentations(paper).map((each) =>
        hasTime(each) ? { ...each, start: later(each) } : each,
      ),
    }));
}
