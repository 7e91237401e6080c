import { namesABreak } from "../values/break-names";
import { isBreak, type Session, type Speaker } from "../../content/model";
import { sessionDay } from "../../content/time";
import { joinWords } from "../../content/wording";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { mergeList, type MergeOptions } from "../merge/merge";
import { entriesAfter, dropUndefined } from "../merge/types";
import type { Programme } from "../programme/programme";
import { Cells } from "../rows/cells";
import { rowReader } from "../rows/fields";
import type { SessionRow } from "../rows/session-fields";
import { moveZone } from "./move-zone";
import { mergeOptions, type Plan } from "./plan";
import { mergeSessions } from "./plan-sessions";

const sorted = (days: Iterable<string>): string[] => [...new Set(days)].sort();

export const EXPORT_RULES = getSheetRules("schedule");
const SETTABLE = ["kind", "room", "track", "language", "chairs", "joinUrl"];

/** The sessions, with what `--set` gives to those that lack it. */
function withDefaults(rows: readonly SessionRow[], job: Job): SessionRow[] {
  const other = Object.keys(job.options.set ?? {}).find((field) => !SETTABLE.includes(field));
  if (other)
    throw new ImportError(
      `--set cannot give "${other}" to an export.`,
      `It can give ${joinWords(SETTABLE)}.`,
    );
  const read = rowReader(
    { rows: [], headers: new Map(), words: [], missing: new Map() },
    EXPORT_RULES,
    SETTABLE,
    job,
  );
  const defaults = read(new Cells({ origin: { where: "--set" }, cells: {} }, job));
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

export function planExport({ zone, days, sessions, others }: Programme, job: Job): Plan {
  const { edition, problems } = job;
  const moved = moveZone(zone, job);
  const known = edition.read("speakers").value;
  const people = [...sessions.flatMap((row) => row.people), ...others];
  const speakers = mergeList(
    known,
    people,
    { ...mergeOptions<Speaker>("speakers", job), expectRepeats: true },
    problems,
  );
  const options = sparingHandAdded(mergeOptions("schedule", job, zone), known);
  const { schedule, drafts } = mergeSessions(
    moved.sessions,
    withDefaults(sessions, job),
    speakers,
    options,
    job,
  );
  schedule.before = edition.read("schedule").value;

  const daysOf = (list: Iterable<Session>): string[] =>
    [...list].flatMap((session) => sessionDay(session, zone) ?? []);
  const exported = sorted([...days, ...daysOf(schedule.entryOf.values())]);
  // An export that lists no days, as that of Sessionize, keeps the edition's if its sessions are on them.
  const oldDays = moved.event.days ?? [];
  const staying = days.length === 0 && exported.every((day) => oldDays.includes(day)) ? oldDays : [];
  const lacked = sorted(daysOf(entriesAfter(schedule))).filter(
    (day) => !exported.includes(day) && !staying.includes(day),
  );
  if (lacked.length > 0)
    problems.note(`"days" also has ${joinWords(lacked)}, for sessions that the export lacks.`);
  if (exported.length > 0 && !exported.some((day) => day.startsWith(String(edition.year)))) {
    problems.note(`The export's days are not in ${edition.year}.`, "--year chooses another edition.");
  }
  const after = sorted([...exported, ...staying, ...lacked]);
  const event = { ...moved.event, days: after.length > 0 ? after : moved.event.days };
  // Until the schedule is written, the edition has the days of both the old one and the new.
  const meanwhile = { ...event, days: event.days && sorted([...after, ...daysOf(moved.sessions)]) };
  return {
    drafts: [...moved.drafts, { kind: "event", event: meanwhile }, ...drafts, { kind: "event", event }],
    name: "schedule",
    shown: schedule,
    people: speakers,
  };
}
