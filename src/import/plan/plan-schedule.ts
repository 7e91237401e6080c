import { textKey } from "../../lib/text/keys";
import type { Session, Speaker } from "../../content/model";
import { sessionDay } from "../../content/time";
import { quote } from "../../content/wording";
import { either, ImportError } from "../import-error";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { mergeList } from "../merge/merge";
import { entriesAfter, startListChange } from "../merge/types";
import { findEdits } from "../rows/edits";
import type { SessionRow } from "../rows/session-fields";
import { sessionRows } from "../rows/sessions";
import type { Table } from "../sheet/types";
import { mergeOptions, type Plan } from "./plan";
import { mergeSessions } from "./plan-sessions";

/** A sheet may call a session by the id that it had in an export. */
function withOurIds(rows: readonly SessionRow[], existing: readonly Session[]): SessionRow[] {
  const ids = new Map(existing.map(({ id, sourceId }) => [sourceId?.replace(/\/.*/, ""), id]));
  for (const { id } of existing) ids.set(id, id);
  return rows.map((row) =>
    row.fields.id ? { ...row, fields: { ...row.fields, id: ids.get(row.fields.id) ?? row.fields.id } } : row,
  );
}

/** A sheet without times or titles can only add to the sessions that it names. */
function knownOnly(
  rows: readonly SessionRow[],
  existing: readonly Session[],
  { problems }: Job,
): SessionRow[] {
  const known = new Set(
    existing.flatMap(({ id, sourceId, topic }) => [
      `id ${id.toLowerCase()}`,
      `source ${sourceId}`,
      `topic ${textKey(topic)}`,
    ]),
  );
  const isKnown = ({ fields: { id, sourceId, topic } }: SessionRow): boolean =>
    [id && `id ${id.toLowerCase()}`, sourceId && `source ${sourceId}`, `topic ${textKey(topic)}`].some(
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
    throw new ImportError(
      `A schedule needs "timeZone" and "days" in ${edition.year}/event.json.`,
      "Add them first.",
    );
  }
  const existing = edition.read("schedule").value;
  const [missing] = table.missing.values();
  if (missing && (job.options.replace || !(table.headers.has("id") || table.headers.has("topic"))))
    throw missing;
  const edits = findEdits(table, "schedule", job);
  const all = withOurIds(sessionRows(edits.table, getSheetRules("schedule"), days, job), existing);
  const rows = edits.complete(missing ? knownOnly(all, existing, job) : all, { people: [] });
  if (rows.length === 0 && (missing || !(problems.hasErrors || problems.isWaiting || table.isOwn))) {
    throw (
      missing ?? new ImportError("No row of the sheet has a session with a time.", "Fill in the times first.")
    );
  }

  const known = edition.read("speakers").value;
  const people = rows.flatMap((row) => row.people);
  // A schedule is no list of speakers, so it removes none but stand-ins.
  const options = {
    ...mergeOptions<Speaker>("speakers", job),
    replace: false,
    expectRepeats: true,
    onlyUpdates: Boolean(missing),
  };
  const speakers =
    people.length > 0
      ? { ...mergeList(known, people, options, problems), lacking: [] }
      : startListChange(known);
  const { schedule, drafts } = mergeSessions(
    existing,
    rows,
    speakers,
    { ...mergeOptions("schedule", job, zone), onlyUpdates: Boolean(missing) },
    job,
  );
  const busy = new Set(entriesAfter(schedule).map((session) => sessionDay(session, zone)));
  const empty =
    problems.hasErrors || problems.isWaiting || table.isOwn ? [] : days.filter((day) => !busy.has(day));
  const gone = empty.filter((day) =>
    problems.settle(
      either(
        "empty-day",
        day,
        `No session is on ${day}. Is that right?`,
        ["remove", "Remove it from the edition's days"],
        ["keep", "Keep the day"],
        false,
      ),
    ),
  );
  if (gone.length > 0)
    drafts.push({
      kind: "event",
      event: { ...edition.read("event").value, days: days.filter((day) => !gone.includes(day)) },
    });
  return { drafts, name: "schedule", shown: schedule, people: speakers };
}
