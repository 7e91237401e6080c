import { allLists } from "../../content/lists";
import { type Event, isBreak, type Session, type Speaker } from "../../content/model";
import { setValue } from "../../content/read/json-path";
import { sessionDay } from "../../content/time";
import { joinWords } from "../../content/wording";
import { readInstant } from "../../lib/time/moment";
import { ImportError, unlessRefused } from "../import-error";
import type { Job, StoredFile } from "../job";
import { getSheetRules } from "../lists";
import type { ListEntry } from "../lists/types";
import { getMergeOptions, mergeList, type MergeOptions } from "../merge/merge";
import { dropUndefined, entriesAfter } from "../merge/types";
import type { Programme } from "../programme/programme";
import { Cells } from "../rows/cells";
import { rowReader } from "../rows/fields";
import type { SessionRow } from "../rows/session-fields";
import { namesABreak } from "../values/break-names";
import { appendOffset } from "../values/moment";
import { openListChange, type Plan } from "./plan";
import { mergeSessions } from "./plan-schedule";

/** A file's value, with the old zone's offset on each time that the new zone would move. */
function pinned<T>({ value, mentions }: StoredFile<T>, from: string, to: string): T {
  const copy = structuredClone(value);
  for (const { path, text, holds } of mentions) {
    const instant = holds === "moment" || holds === "deadline" ? readInstant(text, from) : undefined;
    if (instant !== undefined && instant !== readInstant(text, to))
      setValue(copy, path, appendOffset(instant, from));
  }
  return copy;
}

/** Moves an edition to another zone, so that every time which is typed in it means what it meant. */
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
    const stored = unlessRefused(() => edition.read(name)) as StoredFile<ListEntry[]> | undefined;
    if (stored?.mentions.some(({ holds }) => holds === "moment" || holds === "deadline"))
      openListChange(name, job).after = pinned(stored, old, zone);
  }
  return {
    event: { ...pinned(event, old, zone), timeZone: zone, timeZoneLabel: undefined, timeZoneName: undefined },
    sessions: pinned(schedule, old, zone),
  };
}

const sorted = (days: Iterable<string>): string[] => [...new Set(days)].sort();

export const EXPORT_RULES = getSheetRules("schedule");
const SETTABLE = ["kind", "room", "track", "language", "chairs", "joinUrl"];

/** The sessions, with what `--set` gives to those that lack it. */
function withDefaults(rows: readonly SessionRow[], job: Job): SessionRow[] {
  const other = Object.keys(job.options.set ?? {}).find((field) => !SETTABLE.includes(field));
  if (other)
    throw new ImportError(
      `"${other}" cannot be set for all sessions of an export.`,
      `Only ${joinWords(SETTABLE)} can.`,
    );
  const read = rowReader(
    { rows: [], headers: new Map(), words: [], missing: new Map() },
    EXPORT_RULES,
    SETTABLE,
    job,
  );
  const defaults = read(new Cells({ origin: { where: "The values for all rows" }, cells: {} }, job));
  return rows.map((row) => ({ ...row, fields: { ...defaults, ...dropUndefined(row.fields) } }));
}

/** An export knows nothing of what an editor added by hand: breaks, and the hosts of sessions that have no speaker. */
function sparingHandAdded(options: MergeOptions<Session>, known: readonly Speaker[]): MergeOptions<Session> {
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
  const options = sparingHandAdded({ ...getMergeOptions("schedule", job, zone), withheld }, known);
  const schedule = mergeSessions(moved.sessions, withDefaults(sessions, job), speakers, options, job);
  schedule.before = edition.read("schedule").value;

  const daysOf = (list: Iterable<Session>): string[] =>
    [...list].flatMap((session) => sessionDay(session, zone) ?? []);
  const exported = sorted([...days, ...daysOf(schedule.entryByRow.values())]);
  // An export that lists no days, as that of Sessionize, keeps the edition's if its sessions are on them.
  const oldDays = moved.event.days ?? [];
  const staying = days.length === 0 && exported.every((day) => oldDays.includes(day)) ? oldDays : [];
  const lacked = sorted(daysOf(entriesAfter(schedule))).filter(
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
  const after = sorted([...exported, ...staying, ...lacked]);
  const event = { ...moved.event, days: after.length > 0 ? after : moved.event.days };
  return { name: "schedule", event, people: speakers };
}
