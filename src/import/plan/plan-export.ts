import { allLists } from "../../content/lists";
import { type Event, isBreak, type Session, type Speaker } from "../../content/model";
import { setValue } from "../../content/read/json-path";
import { sessionDay } from "../../content/time";
import { joinWords } from "../../content/wording";
import { readInstant } from "../../lib/time/moment";
import { ImportError, tryToRead } from "../import-error";
import type { Job, StoredFile } from "../job";
import { getSheetRules } from "../lists";
import type { ListEntry } from "../lists/types";
import { getMergeOptions, mergeList, type MergeOptions } from "../merge/merge";
import { dropUndefined, listEntriesAfter } from "../merge/types";
import type { Programme } from "../programme/programme";
import { Cells } from "../rows/cells";
import { createRowReader } from "../rows/fields";
import type { SessionRow } from "../rows/session-fields";
import { namesABreak } from "../values/break-names";
import { appendOffset } from "../values/moment";
import { openListChange, type Plan } from "./plan";
import { mergeSessions } from "./plan-schedule";

/** Copies a file's value, and adds the old zone's offset to each time that would otherwise move with the new zone. */
function pinTimes<T>({ value, mentions }: StoredFile<T>, from: string, to: string): T {
  const copy = structuredClone(value);
  for (const { path, text, holds } of mentions) {
    const instant = holds === "moment" || holds === "deadline" ? readInstant(text, from) : undefined;
    if (instant !== undefined && instant !== readInstant(text, to))
      setValue(copy, path, appendOffset(instant, from));
  }
  return copy;
}

/** Changes the edition's time zone, while every time that is already in its files stays at the same instant. */
function moveZone(zone: string, job: Job): { event: Event; sessions: Session[] } {
  const { edition, problems } = job;
  const [event, schedule] = [edition.read("event"), edition.read("schedule")];
  const old = event.value.timeZone;
  if (old === undefined || old === zone)
    return { event: { ...event.value, timeZone: zone }, sessions: schedule.value };
  problems.note(
    `The zone moves from ${old} to ${zone}.`,
    "Times typed earlier get the old offset, so their moments stay.",
  );
  for (const [name] of allLists()) {
    const stored = tryToRead(() => edition.read(name)) as StoredFile<ListEntry[]> | undefined;
    if (stored?.mentions.some(({ holds }) => holds === "moment" || holds === "deadline"))
      openListChange(name, job).after = pinTimes(stored, old, zone);
  }
  return {
    event: {
      ...pinTimes(event, old, zone),
      timeZone: zone,
      timeZoneLabel: undefined,
      timeZoneName: undefined,
    },
    sessions: pinTimes(schedule, old, zone),
  };
}

const sortDays = (days: Iterable<string>): string[] => [...new Set(days)].sort();

export const EXPORT_RULES = getSheetRules("schedule");
const SETTABLE = ["kind", "room", "track", "language", "tags", "chairs", "joinUrl"];

/** Fills the sessions' missing fields with the defaults from `--set`. */
function addDefaults(rows: readonly SessionRow[], job: Job): SessionRow[] {
  const other = Object.keys(job.options.set ?? {}).find((field) => !SETTABLE.includes(field));
  if (other)
    throw new ImportError(
      `"${other}" cannot be set for all sessions of an export.`,
      `Only ${joinWords(SETTABLE)} can.`,
    );
  const read = createRowReader(
    { rows: [], headers: new Map(), words: [], missing: new Map() },
    EXPORT_RULES,
    SETTABLE,
    job,
  );
  const defaults = read(new Cells({ origin: { where: "The values for all rows" }, cells: {} }, job));
  return rows.map((row) => ({ ...row, fields: { ...defaults, ...dropUndefined(row.fields) } }));
}

/**
 * Protects what people added by hand and an export cannot know of: breaks, and speakers who did not come from an
 * export.
 */
function protectHandAdded(options: MergeOptions<Session>, known: readonly Speaker[]): MergeOptions<Session> {
  const exported = new Set(known.filter(({ sourceId }) => sourceId !== undefined).map(({ id }) => id));
  function adjust(updated: Session, old: Session, fields: Partial<Session>): Session {
    const named = fields.speakers ?? old.speakers?.filter((id) => !exported.has(id));
    const speakers = named?.length || old.speakers?.length === 0 ? named : undefined;
    return { ...(options.rules.adjust?.(updated, old, fields) ?? updated), speakers };
  }
  const isSpared = (session: Session): boolean =>
    session.sourceId === undefined && (isBreak(session) || namesABreak(session.topic));
  return { ...options, rules: { ...options.rules, adjust }, isSpared };
}

export function planExport({ zone, days, sessions, others, withheld }: Programme, job: Job): Plan {
  const { edition, problems } = job;
  const moved = moveZone(zone, job);
  const known = edition.read("speakers").value;
  const people = [...sessions.flatMap((row) => row.people), ...others];
  const speakers = mergeList(
    known,
    people,
    { ...getMergeOptions<Speaker>("speakers", job), expectRepeats: true },
    job,
  );
  const options = protectHandAdded({ ...getMergeOptions("schedule", job, zone), withheld }, known);
  const schedule = mergeSessions(moved.sessions, addDefaults(sessions, job), speakers, options, job);
  schedule.before = edition.read("schedule").value;

  const listDays = (list: Iterable<Session>): string[] =>
    [...list].flatMap((session) => sessionDay(session, zone) ?? []);
  const exported = sortDays([...days, ...listDays(schedule.entryByRow.values())]);
  // Sessionize lists no days. The edition then keeps its own, provided that all the sessions fall on them.
  const oldDays = moved.event.days ?? [];
  const staying = days.length === 0 && exported.every((day) => oldDays.includes(day)) ? oldDays : [];
  const lacked = sortDays(listDays(listEntriesAfter(schedule))).filter(
    (day) => !exported.includes(day) && !staying.includes(day),
  );
  if (lacked.length > 0)
    problems.note(
      `The edition's days also include ${joinWords(lacked)}, for sessions that the export lacks.`,
    );
  if (exported.length > 0 && !exported.some((day) => day.startsWith(String(edition.year)))) {
    problems.note(`The export's days are not in ${edition.year}.`, {
      to: "choose another edition",
      use: "year",
    });
  }
  const after = sortDays([...exported, ...staying, ...lacked]);
  const event = { ...moved.event, days: after.length > 0 ? after : moved.event.days };
  return { name: "schedule", event, people: speakers };
}
