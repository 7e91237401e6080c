import { isBreak, type Session, type Speaker } from "../../content/model";
import { sessionDay } from "../../content/time";
import { quote } from "../../content/wording";
import { toTextKey } from "../../lib/text/strings";
import { createYesNoDoubt, ImportError } from "../import-error";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { getMergeOptions, mergeList, type MergeOptions } from "../merge/merge";
import { listEntriesAfter, type ListChange, startListChange } from "../merge/types";
import { findEdits } from "../rows/download";
import type { SessionRow } from "../rows/session-fields";
import { readSessionRows } from "../rows/sessions";
import { isBare } from "../rows/speakers";
import type { Table } from "../sheet/types";
import type { Plan } from "./plan";
import { changeIds, followFormerIds, keepReferencedEntries } from "./references";

/**
 * Marks the talks that the file lacks as cancelled. They keep their pages and calendar entries, so that visitors who
 * starred them find out. Breaks are left alone.
 */
function cancelMissingTalks(schedule: ListChange<Session>, { problems }: Job): void {
  const missing = new Set(schedule.lacking.filter((session) => !isBreak(session)));
  schedule.after = schedule.after.map((session) =>
    session && missing.has(session) ? { ...session, status: "cancelled" } : session,
  );
  schedule.lacking = schedule.lacking.filter(isBreak);
  for (const [{ fields, origin, entry }, { status, topic }] of schedule.entryByRow) {
    if (status && !fields.status && !entry)
      problems.note(
        `${quote(topic)} is in the file, and stays cancelled.`,
        'If it takes place after all, remove its "status".',
        origin,
      );
  }
}

/** Merges the sessions, once their speakers have been merged and so have ids. */
export function mergeSessions(
  existing: readonly Session[],
  rows: readonly SessionRow[],
  speakers: ListChange<Speaker>,
  options: MergeOptions<Session>,
  job: Job,
): ListChange<Session> {
  const { problems } = job;
  const withIds = rows.map((row) => {
    const ids = row.people.flatMap((person) => speakers.entryByRow.get(person)?.id ?? []);
    return ids.length > 0 ? { ...row, fields: { ...row.fields, speakers: [...new Set(ids)] } } : row;
  });
  const schedule = mergeList(existing, followFormerIds(withIds, existing), options, job);
  job.lists.set("speakers", speakers).set("schedule", schedule);
  if (job.options.cancelMissing) cancelMissingTalks(schedule, job);
  keepReferencedEntries("schedule", job);
  changeIds("schedule", job);
  keepReferencedEntries("speakers", job);
  const [before, after] = [schedule.before, listEntriesAfter(schedule)].map(
    (sessions) => new Set(sessions.flatMap(({ speakers: ids = [] }) => ids)),
  );
  speakers.after = speakers.after.map((speaker) => {
    if (!speaker || !before?.has(speaker.id) || after?.has(speaker.id)) return speaker;
    // An earlier import assumed that this was a person, and an answer now says otherwise.
    if (isBare(speaker) && [...problems.answeredCells].some((cell) => cell.includes(speaker.name)))
      return undefined;
    problems.note(
      `${quote(speaker.name)} is left with no talk.`,
      "They stay among the speakers until you remove them.",
    );
    return speaker;
  });
  return schedule;
}

/** A sheet may use a session's id from pretalx or Sessionize. This replaces such an id by our own. */
function translateSourceIds(rows: readonly SessionRow[], existing: readonly Session[]): SessionRow[] {
  const ids = new Map(existing.map(({ id, sourceId }) => [sourceId?.replace(/\/.*/, ""), id]));
  for (const { id } of existing) ids.set(id, id);
  return rows.map((row) =>
    row.fields.id ? { ...row, fields: { ...row.fields, id: ids.get(row.fields.id) ?? row.fields.id } } : row,
  );
}

/** A sheet without times or titles cannot create sessions, so this keeps only the rows that name an existing one. */
function keepKnownSessions(
  rows: readonly SessionRow[],
  existing: readonly Session[],
  { problems }: Job,
): SessionRow[] {
  const known = new Set(
    existing.flatMap(({ id, sourceId, topic }) => [
      `id ${id.toLowerCase()}`,
      `source ${sourceId}`,
      `topic ${toTextKey(topic)}`,
    ]),
  );
  const isKnown = ({ fields: { id, sourceId, topic } }: SessionRow): boolean =>
    [id && `id ${id.toLowerCase()}`, sourceId && `source ${sourceId}`, `topic ${toTextKey(topic)}`].some(
      (key) => known.has(key ?? ""),
    );
  const found = rows.filter(isKnown);
  for (const { fields, origin } of found.length > 0 ? rows.filter((row) => !isKnown(row)) : []) {
    problems.note(
      `${quote(fields.topic ?? fields.id ?? "")} is left out: the schedule has no such session.`,
      "Correct its title or id, or give it a time.",
      origin,
    );
  }
  return found;
}

export function planSchedule(table: Table, job: Job): Plan {
  const { edition, problems } = job;
  const { timeZone: zone, days = [] } = edition.read("event").value;
  if (zone === undefined || days.length === 0) {
    throw new ImportError(`A schedule needs the time zone and the days of the edition ${edition.year}.`, {
      to: "add them",
      use: "event",
      value: 'under "timeZone" and "days"',
    });
  }
  const existing = edition.read("schedule").value;
  const [missing] = table.missing.values();
  if (missing && (job.options.replace || !(table.headers.has("id") || table.headers.has("topic"))))
    throw missing;
  const edits = findEdits(table, "schedule", job);
  const read = readSessionRows(edits.table, getSheetRules("schedule"), days, job);
  const withheld = read.withheld.map((row) => ({
    ...row,
    entry: edits.findEntry(row.origin) as Session | undefined,
  }));
  const withheldOrigins = new Set(withheld.map(({ origin }) => origin));
  const all = translateSourceIds(read.rows, existing);
  const rows = edits
    .complete(missing ? keepKnownSessions(all, existing, job) : all, { people: [] })
    .filter(({ origin }) => !withheldOrigins.has(origin));
  const canWithdraw = withheld.length > 0 && existing.some(({ sample }) => !sample);
  if (
    rows.length === 0 &&
    !canWithdraw &&
    (missing || !(problems.hasErrors || problems.isWaiting || table.isOwn))
  ) {
    throw (
      missing ?? new ImportError("No row of the sheet has a session with a time.", "Fill in the times first.")
    );
  }

  const known = edition.read("speakers").value;
  const people = rows.flatMap((row) => row.people);
  // A schedule need not mention every speaker, so it never removes one, except for placeholders.
  const options = {
    ...getMergeOptions<Speaker>("speakers", job),
    replace: false,
    expectRepeats: true,
    onlyUpdates: Boolean(missing),
  };
  const speakers = people.length > 0 ? mergeList(known, people, options, job) : startListChange(known);
  speakers.lacking = [];
  const schedule = mergeSessions(
    existing,
    rows,
    speakers,
    { ...getMergeOptions("schedule", job, zone), onlyUpdates: Boolean(missing), withheld },
    job,
  );
  const busy = new Set(listEntriesAfter(schedule).map((session) => sessionDay(session, zone)));
  const empty =
    problems.hasErrors || problems.isWaiting || table.isOwn ? [] : days.filter((day) => !busy.has(day));
  const gone = empty.filter((day) =>
    problems.settle(
      createYesNoDoubt(
        "empty-day",
        day,
        `No session is on ${day}. Is that right?`,
        ["remove", "Remove it from the edition's days"],
        ["keep", "Keep the day"],
        false,
      ),
    ),
  );
  const event = { ...edition.read("event").value, days: days.filter((day) => !gone.includes(day)) };
  return { name: "schedule", event: gone.length > 0 ? event : undefined, people: speakers };
}
