import type { ListName } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { mergeList } from "../merge/merge";
import { findEdits } from "../rows/edits";
import { listRows } from "../rows/list-rows";
import type { Table } from "../sheet/types";
import { changeIds, followFormerIds } from "./former-ids";
import { createDraft, mergeOptions, type Plan } from "./plan";
import { keepWhatIsNamed } from "./references";

/** Any list that is no timetable: its declaration says all that there is to know. */
export function planList(name: ListName, table: Table, job: Job): Plan {
  const { edition, problems } = job;
  const sheet = getSheetRules(name);
  const existing = edition.read(name).value as ListEntry[];
  // A sheet that lacks a required column can still add to the entries that are there.
  const [missing] = table.missing.values();
  if (missing && (existing.length === 0 || job.options.replace)) throw missing;
  const options = { ...mergeOptions(name, job), onlyUpdates: Boolean(missing) };
  const edits = findEdits(table, name, job);
  const { rows: read, refused } = listRows(edits.table, sheet, options.order, job);
  const rows = followFormerIds(edits.complete(read, {}), existing);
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
  const others = keepWhatIsNamed(name, list, job);
  const drafts = [...others, ...changeIds(name, list, others, job), createDraft(name, list)];
  return { drafts, name, shown: list, people };
}
