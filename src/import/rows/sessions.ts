import type { SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { joinWords, quote } from "../../content/wording";
import { MINUTE } from "../../lib/time/dates";
import { createChoiceError } from "../import-error";
import type { Session } from "../../content/model";
import type { WithheldRow } from "../merge/types";
import type { Job } from "../job";
import type { Table } from "../sheet/types";
import type { Origin } from "../types";
import type { Decision } from "../values/decision";
import { zoneName } from "../values/moment";
import { Cells } from "./cells";
import { createConsentCheck, createNonEntryTest, createEmptyCellError, noteLeftOut } from "./decisions";
import { createSessionReader, type SessionRow, readSessionStatus } from "./session-fields";
import { createTimingReader, readMinutes, type Timing } from "./timing";
import { groupBy } from "../../lib/util/group-by";

export interface TimedRow {
  timing: Timing;
  room?: string;
  track?: string;
  isBreak?: boolean;
}

/**
 * Makes a function that names a session's lane, which is its room. If the sheet has no rooms but has parallel tracks,
 * the tracks are the lanes.
 */
function createLaneReader(slots: readonly TimedRow[]): (slot: TimedRow) => string {
  const atOnce = [...groupBy(slots, ({ timing }) => String(timing.instant)).values()];
  const byTrack =
    slots.every(({ room }) => !room) &&
    atOnce.some((group) => new Set(group.map(({ track }) => track)).size > 1);
  const getLane = ({ room, track }: TimedRow): string => toTextKey(byTrack ? track : room);
  // A room that only has breaks, such as the foyer, is not a lane: its breaks interrupt all the other rooms.
  const lanes = new Set(slots.filter(({ isBreak }) => !isBreak).map(getLane));
  return (slot) => (lanes.has(getLane(slot)) ? getLane(slot) : "");
}

/**
 * Measures the minutes from each row to the next one on the same day and in the same room. A row with no room counts
 * for every room.
 */
function measureUntilNext(slots: readonly TimedRow[]): Map<TimedRow, number> {
  const getLane = createLaneReader(slots);
  const lengths = new Map<TimedRow, number>();
  for (const day of groupBy(slots, ({ timing }) => timing.date).values()) {
    const nextIn = new Map<string, number>();
    let next = Infinity;
    const latestFirst = day.toSorted((a, b) => b.timing.instant - a.timing.instant);
    for (const [start, group] of groupBy(latestFirst, ({ timing }) => String(timing.instant))) {
      for (const slot of group) {
        const lane = getLane(slot);
        const until = lane === "" ? next : Math.min(nextIn.get(lane) ?? Infinity, nextIn.get("") ?? Infinity);
        if (until < Infinity) lengths.set(slot, (until - slot.timing.instant) / MINUTE);
      }
      next = Number(start);
      for (const slot of group) nextIn.set(getLane(slot), next);
    }
  }
  return lengths;
}

/** A row that has a time. If it has no session, as in "17:00 End", it only marks when the session before it ends. */
interface Placed extends TimedRow {
  cells: Cells;
  session?: SessionRow;
}

const ONLY_AN_END =
  /^(?:end|finish|adjourn(?:ment)?|close)(?: of (?:the )?(?:day|conference|congress|program(?:me)?|workshop)(?: \d)?)?$/i;

/** Whether a row has a time. A row with only words in the time column, such as "Morning", is a heading and has none. */
function isPlaced(cells: Cells): boolean {
  const [start] = cells.all("start");
  const isAlone = Object.entries(cells.row.cells).every(
    ([field, found = []]) => field === "start" || found.every(({ isInherited }) => isInherited),
  );
  const isDateOpen = cells.typed("date").length > 0 && !cells.has("date");
  return start !== undefined && !isDateOpen && !(isAlone && !/^\d/.test(start.text));
}

/** Sessionize gives a session's other speakers rows of their own, which repeat nothing but its id. */
function addsSpeakers(cells: Cells, above: Cells): boolean {
  const [id, idAbove] = [cells, above].map((each) => each.typed("id")[0]?.text);
  return (
    id !== undefined &&
    id === idAbove &&
    ["speakers", "lastName"].some((field) => cells.has(field)) &&
    ["topic", "start"].every((field) => cells.typed(field).length === 0)
  );
}

function giveLengths(placed: readonly Placed[], table: Table, job: Job): void {
  const open = placed.filter(({ timing, session }) => session && timing.minutes === undefined);
  const untilNext = measureUntilNext(open.length > 0 ? placed : []);
  const hasLengths = table.headers.has("minutes") || table.headers.has("end");
  for (const slot of open) {
    const { cells, timing } = slot;
    const given = cells.read("minutes", readMinutes);
    timing.minutes = hasLengths ? (given ?? untilNext.get(slot)) : (untilNext.get(slot) ?? given);
    if (timing.minutes !== undefined || !cells.isSound) continue;
    const lengths = ["30", "15", "45", "60", "90", "120"].map(
      (minutes) => [minutes, `${minutes} minutes`, { set: { minutes } }] as const,
    );
    cells.refuse(
      createChoiceError(
        "length",
        "",
        "How long is a session that has no end, and nothing after it?",
        lengths,
      ),
    );
  }
  if (open.some((slot) => untilNext.has(slot) && untilNext.get(slot) === slot.timing.minutes)) {
    job.problems.note("A session with no length of its own lasts until the next one in its room.");
  }
}

/** One session may take several rows: under a merged title, or with a row for each of its speakers. */
function joinRows(placed: readonly Placed[]): SessionRow[] {
  const leaders = new Map<string, { session: SessionRow; instant: number }>();
  return placed.flatMap(({ session, timing, cells }) => {
    if (!session) return [];
    const { instant, start, day, minutes = 0 } = timing;
    const { id, sourceId, topic, room, abstract } = session.fields;
    const isOneOfTwo = (id ?? sourceId ?? room ?? abstract) !== undefined && session.people.length > 0;
    const keys = [
      cells.row.mergedAs,
      isOneOfTwo && JSON.stringify([id, sourceId, toTextKey(topic), instant, room, abstract]),
    ].flatMap((key) => key || []);
    const leader = keys.map((key) => leaders.get(key)).find(Boolean);
    if (!leader) {
      Object.assign(session.fields, { start, day, minutes });
      for (const key of keys) leaders.set(key, { session, instant });
      return [session];
    }
    const { fields, people } = leader.session;
    fields.minutes = Math.max(fields.minutes ?? 0, (instant - leader.instant) / MINUTE + minutes);
    people.push(...session.people);
    return [];
  });
}

export function readSessionRows(
  table: Table,
  rules: SheetRules,
  days: readonly string[],
  job: Job,
): { rows: SessionRow[]; withheld: WithheldRow<Session>[] } {
  const readSession = createSessionReader(table, rules, job);
  const readTiming = createTimingReader(table, days, job);
  const checkConsent = createConsentCheck(table, rules);
  const isNoEntry = createNonEntryTest(table, rules);
  const withheld: WithheldRow<Session>[] = [];
  function withhold(cells: Cells, reason: "undecided" | "blank"): void {
    const { id, sourceId, topic } = readSession(cells.silence()).fields;
    if (id ?? sourceId ?? topic)
      withheld.push({ origin: cells.origin, fields: { id, sourceId, topic }, reason });
  }
  const leftOut: [Decision, Origin][] = [];
  const placed: Placed[] = [];
  const untimed: SessionRow[] = [];
  let lead: Cells | undefined;
  for (const row of table.rows) {
    const cells = new Cells(row, job);
    const status = readSessionStatus(cells);
    if (lead && addsSpeakers(cells, lead)) {
      const above = placed.at(-1)?.cells === lead ? placed.at(-1)?.session : untimed.at(-1);
      if (above?.origin === lead.origin) above.people.push(...readSession(cells, status).people);
      continue;
    }
    lead = cells;
    const noConsent = checkConsent(cells);
    if (!noConsent && isNoEntry(cells)) continue;
    // Titles such as "Keynote" repeat, so even a plain "no" removes a session unasked only if this source brought it.
    if (noConsent) {
      withhold(cells, noConsent === "no" ? "undecided" : "blank");
    } else if (status === "refused" || status === "undecided") {
      withhold(cells, "undecided");
      leftOut.push([status, row.origin]);
    } else if (table.missing.has("start")) {
      const session = readSession(cells, status);
      untimed.push({
        ...session,
        fields: { ...session.fields, minutes: cells.read("minutes", readMinutes) },
      });
    } else if (isPlaced(cells)) {
      const [timing, session] = [readTiming(cells), readSession(cells, status)];
      const { topic, room, track, kind } = session.fields;
      const needsTitle = !row.isEdit && !table.missing.has("topic");
      const isEnd =
        topic === undefined
          ? session.people.length === 0 && needsTitle
          : ONLY_AN_END.test(topic) && timing?.minutes === undefined;
      if (isEnd && !row.isGap) cells.note("It has a time and no session, so it only ends the one before it.");
      if (!isEnd && topic === undefined && needsTitle)
        cells.refuse(createEmptyCellError("topic", table, rules), "topic");
      const own = isEnd || !cells.isSound ? undefined : session;
      if (timing) placed.push({ cells, timing, room, track, isBreak: kind === "break", session: own });
    } else if (!row.isGap) {
      const [{ text = "" } = {}] = ["topic", "session", "speakers", "start"].flatMap((field) =>
        cells.typed(field),
      );
      cells.note(`${text ? quote(text) : "It"} is left out for having no time.`);
    }
  }
  noteLeftOut(leftOut, job.problems);
  giveLengths(placed, table, job);
  const zones = [...new Set(placed.map(({ timing }) => zoneName(timing.zone)))];
  if (zones.length > 0)
    job.problems.note(`Dates and times are read in ${joinWords(zones.slice(0, 5))}.`, {
      to: "give the zone of those that name none",
      use: "timeZone",
    });
  return { rows: [...joinRows(placed), ...untimed], withheld };
}
