import type { ListName } from "../../content/lists";
import type { Entry } from "../../content/lists/sheet";
import type { Speaker } from "../../content/model";
import type { Job } from "../job";
import { mergeList } from "../merge/merge";
import { keepWhatIsNamed, SPEAKERS_OF_SESSIONS } from "../merge/references";
import { type ListChange, unchanged } from "../merge/types";
import { listRows } from "../rows/list-rows";
import type { Table } from "../sheet/read-table";
import { draftOf, mergeOptions, type Plan, sheetOf } from "./plan";

/** Any list but the schedule: its declaration says all that there is to know. */
export function planList(name: ListName, table: Table, job: Job): Plan {
  const { edition, problems } = job;
  const sheet = sheetOf(name);
  const existing = edition.read(name).value as Entry[];
  // A sheet that lacks a required column can still add to the entries that are there.
  const [missing] = table.missing.values();
  if (missing && (existing.length === 0 || job.options.replace)) throw missing;
  const options = { ...mergeOptions(name, job), onlyUpdates: Boolean(missing) };
  const { rows, refused } = listRows(table, sheet, options.order, job);
  const list = mergeList(existing, rows, options, problems);
  if (missing && (list.added.length > 0 || rows.length === 0)) throw missing;

  // What the sheet says is withdrawn goes, even without --replace.
  const withdrawn = new Set(refused.map(options.rules.repeat));
  const gone = new Set(
    list.lacking.filter((entry) => withdrawn.size > 0 && withdrawn.has(options.rules.repeat(entry))),
  );
  list.after = list.after.map((entry) => (entry && gone.has(entry) ? undefined : entry));
  list.lacking = list.lacking.filter((entry) => !gone.has(entry));

  const people = Object.values(sheet.columns).some(({ holds }) => holds === "portrait") ? list : undefined;
  if (name !== "speakers" || !list.after.includes(undefined))
    return { drafts: [draftOf(name, list)], shown: list, people };
  const schedule = unchanged(edition.read("schedule").value);
  keepWhatIsNamed(list as ListChange<Speaker>, schedule, SPEAKERS_OF_SESSIONS, problems);
  return { drafts: [draftOf("schedule", schedule), draftOf(name, list)], shown: list, people };
}
