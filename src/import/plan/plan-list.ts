import type { ListName } from "../../content/lists";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import type { ListEntry } from "../lists/types";
import { getMergeOptions, mergeList } from "../merge/merge";
import { findEdits } from "../rows/download";
import { listRows } from "../rows/list-rows";
import type { Table } from "../sheet/types";
import type { Plan } from "./plan";
import { changeIds, followFormerIds, keepReferencedEntries } from "./references";

/** Plans the import of a sheet into any list but the schedule. */
export function planList(name: ListName, table: Table, job: Job): Plan {
  const existing = job.edition.read(name).value as ListEntry[];
  // A sheet that lacks a required column can still add details to the entries that are there.
  const [missing] = table.missing.values();
  if (missing && (existing.length === 0 || job.options.replace)) throw missing;
  const edits = findEdits(table, name, job);
  const read = listRows(edits.table, name, job);
  const withheld = read.withheld.map((row) => ({ ...row, entry: edits.findEntry(row.origin) }));
  const withheldOrigins = new Set(withheld.map(({ origin }) => origin));
  const published = edits.complete(read.rows, {}).filter(({ origin }) => !withheldOrigins.has(origin));
  const rows = followFormerIds(published, existing);
  const list = mergeList(
    existing,
    rows,
    { ...getMergeOptions(name, job), onlyUpdates: Boolean(missing), withheld },
    job,
  );
  if (missing && (list.added.length > 0 || rows.length + list.withdrawn.size === 0)) throw missing;
  job.lists.set(name, list);
  keepReferencedEntries(name, job);
  changeIds(name, job);
  const hasPortraits = Object.values(getSheetRules(name).columns).some(({ holds }) => holds === "portrait");
  return { name, people: hasPortraits ? list : undefined };
}
