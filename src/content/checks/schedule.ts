import { isBreak } from "../../lib/programme/sessions";
import { DAY, MINUTE } from "../../lib/time/dates";
import type { EditionWith } from "../lists/list";
import type { Session } from "../lists/schedule-entry";
import type { ProblemList } from "../problem";
import type { ParsedFile, ValidParts } from "../read/parsed-file";
import { hasOffset } from "../time";
import { createClock } from "./clock";
import type { Speaker } from "../lists/speakers";
import { createGuesser } from "../near-miss";
import { forEachRepeat } from "./repeats";

export function checkSpeakersOfSessions(
  { json: { speakers, schedule } }: EditionWith<{ schedule: Session; speakers: Speaker }>,
  problems: ProblemList,
): void {
  if (!speakers.valid) return;
  const ids = new Set(speakers.valid.flatMap((speaker) => speaker?.id ?? []));
  const idsByName = new Map(speakers.valid.map((speaker) => [speaker?.name?.toLowerCase(), speaker?.id]));
  const guess = createGuesser([...ids]);
  schedule.valid?.forEach((session, index) => {
    const named = session?.speakers ?? [];
    named.forEach((id, position) => {
      if (id === undefined || ids.has(id)) return;
      problems.error(
        schedule.locate(index, "speakers", position),
        "unknown-speaker",
        { id, guess: idsByName.get(id.toLowerCase()) ?? guess(id) },
        { kind: "remove-value" },
      );
    });
    forEachRepeat(named, (position) => {
      problems.error(schedule.locate(index, "speakers", position), "speaker-twice", {
        id: named[position] ?? "",
      });
    });
  });
}

interface SessionSpan {
  index: number;
  session: ValidParts<Session>;
  start: number;
  end: number;
}

/** Posters and exhibits may overlap: they share a room, and one person may present several. */
const isOnDisplay = ({ kind, track, room }: ValidParts<Session>): boolean =>
  /p[oó]ster|পোস্টার|exhibit|\bdemo(s|nstrations?)?\b/i.test([kind, track, room].join(" "));

/**
 * Warns of sessions that overlap in one room or for one speaker. A session gets one warning for its room and one
 * for each speaker, however many sessions it overlaps.
 */
function checkOverlaps(slots: SessionSpan[], schedule: ParsedFile<Session[]>, problems: ProblemList): void {
  const busy = new Map<string, SessionSpan>();
  for (const slot of slots.sort((a, b) => a.start - b.start)) {
    const { room, speakers = [] } = slot.session;
    const takesRoom = room && !isBreak(slot.session) && !isOnDisplay(slot.session);
    const causes = [
      ...(takesRoom ? [{ room }] : []),
      ...[...new Set(speakers)].flatMap((speaker) => (speaker ? { speaker } : [])),
    ];
    for (const cause of causes) {
      const key = JSON.stringify(cause).toLowerCase();
      const other = busy.get(key);
      if (other && other.end > slot.start && !(isOnDisplay(other.session) && isOnDisplay(slot.session))) {
        problems.warning(schedule.locate(slot.index, "start"), "overlap", {
          other: schedule.locate(other.index, "start"),
          ...cause,
        });
      }
      if (!other || other.end < slot.end) busy.set(key, slot);
    }
  }
}

/**
 * Warns where a session runs into a break, or a break into a session. A break with no room is for every room.
 * A talk that lies wholly within lunch, or a workshop that spans it, is taken to be meant.
 */
function checkBreaks(slots: SessionSpan[], schedule: ParsedFile<Session[]>, problems: ProblemList): void {
  const runsInto = (first: SessionSpan, second: SessionSpan): boolean =>
    first.start < second.start && second.start < first.end && first.end < second.end;
  const isTogether = (talk: SessionSpan, pause: SessionSpan): boolean =>
    !pause.session.room || pause.session.room === talk.session.room;
  const breaks = slots.filter(({ session }) => isBreak(session));
  for (const slot of slots.filter(({ session }) => !isBreak(session) && !isOnDisplay(session))) {
    const pause = breaks.find(
      (each) => (runsInto(slot, each) || runsInto(each, slot)) && isTogether(slot, each),
    );
    if (!pause) continue;
    problems.warning(schedule.locate(slot.index, "start"), "overlap", {
      other: schedule.locate(pause.index, "start"),
    });
  }
}

function checkDay(
  slot: SessionSpan,
  date: string,
  { json }: EditionWith<{ schedule: Session }>,
  problems: ProblemList,
): void {
  const typedDays = json.event.valid?.days ?? [];
  const days = typedDays.filter((each) => each !== undefined);
  const { day } = slot.session;
  if (!days.length || days.length < typedDays.length || json.schedule.isFaulty(slot.index, "day")) return;
  if (day === undefined && !days.includes(date)) {
    const dayBefore = new Date(Date.parse(date) - DAY).toISOString().slice(0, 10);
    problems.error(
      json.schedule.locate(slot.index, "start"),
      "outside-days",
      { key: "start", date, days, dayBefore: days.includes(dayBefore) ? dayBefore : undefined },
      { kind: "move-sessions" },
    );
  } else if (day !== undefined && !days.includes(day)) {
    problems.error(
      json.schedule.locate(slot.index, "day"),
      "outside-days",
      { key: "day", date: day, days },
      { kind: "move-sessions" },
    );
  } else if (day !== undefined && Math.abs(Date.parse(day) - Date.parse(date)) > DAY) {
    problems.error(json.schedule.locate(slot.index, "start"), "far-from-day", { date, day });
  }
}

export function checkSchedule(edition: EditionWith<{ schedule: Session }>, problems: ProblemList): void {
  const { event, schedule } = edition.json;
  if (!schedule.valid?.length) return;
  const examples = { timeZone: '"Europe/Lisbon"', days: `["${edition.year}-01-31"]` };
  for (const key of ["timeZone", "days"] as const) {
    if (!event.valid?.[key]?.length && !event.isFaulty(key)) {
      problems.error(event.locate(key), "schedule-needs-field", { key, example: examples[key] });
    }
  }

  const clock = createClock(event.valid?.timeZone ?? "UTC", problems);
  const slots: SessionSpan[] = [];
  schedule.valid.forEach((session, index) => {
    // If the edition has no time zone, a time with an offset cannot be compared with one that has none.
    if (!session?.start || (!event.valid?.timeZone && hasOffset(session.start))) return;
    const start = clock.readInstant(session.start, schedule, index, "start");
    if (start === undefined) return;
    const slot = { index, session, start, end: start + (session.minutes ?? 0) * MINUTE };
    checkDay(slot, clock.getDate(start), edition, problems);
    if (session.status !== "cancelled") slots.push(slot);
  });
  checkOverlaps(slots, schedule, problems);
  checkBreaks(slots, schedule, problems);
}
