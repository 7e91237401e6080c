import type { ZodType } from "zod";
import { exportColumns } from "../../content/export/columns";
import { type ListName, LISTS } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import { quote } from "../../content/wording";
import { either } from "../import-error";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import type { Row } from "../merge/types";
import type { Table } from "../sheet/types";
import { pairCertain, pairLikely } from "../../changes/pairing";
import type { EntryValue } from "../../changes/values";
import type { PlainObject } from "../store/json-values";
import { parseFlag } from "../values/decision";
import { getSubjectPattern } from "../values/headers";
import { cleanCell } from "../values/text";

/** The keys that hold one thing together with another. */
const COMPANIONS: Record<string, string[] | undefined> = { start: ["day"], presentations: ["session"] };

/** These cells are needed to read others, so they stay in an edited row even if they are unchanged. */
const CONTEXT = /^(?:start|minutes|date|session|board)$/;

export interface Edits {
  /** The rows that are new or edited, which alone have to be read. */
  table: Table;
  /** Takes the rows that were read, and gives a row for each of the sheet's. An edited one says only what was edited. */
  complete<R extends Row<ListEntry>>(read: readonly R[], blank: Omit<R, keyof Row<ListEntry>>): R[];
}

/**
 * Compares an export that comes back with the list as it would be exported now. A cell that is the same is not
 * read at all, so no rule for typed sheets can change it, and a cell that was emptied removes its field.
 */
export function findEdits(table: Table, name: ListName, job: Job): Edits {
  if (!table.isOwn) return { table, complete: (read) => [...read] };
  const entries = job.edition.read(name).value as ListEntry[];
  const present = new Set([...table.headers.values()].flat());
  const columns = exportColumns(name, entries, () => job.edition.read("speakers").value, present).filter(
    ({ header }) => present.has(header),
  );
  const filled = (texts: [string, string][]): PlainObject =>
    Object.fromEntries(texts.filter(([, text]) => text));
  const before = entries.map((entry) =>
    filled(columns.map(({ header, textOf }) => [header, cleanCell(textOf(entry))])),
  );
  const typed = table.rows.map(({ cells }) => Object.values(cells).flatMap((each = []) => each));
  const after = typed.map((cells) => filled(cells.map(({ header, text }) => [header, text])));
  const [rows, listed] = [after, before] as [EntryValue[], EntryValue[]];
  const origins = pairLikely(rows, listed, pairCertain(rows, listed));
  // In a sheet that is as long as the list, what stands in an entry's old place was edited there.
  const taken = new Set(origins.values());
  if (rows.length === listed.length)
    for (const at of rows.keys()) if (!origins.has(at) && !taken.has(at)) origins.set(at, at);
  const subject = getSubjectPattern(getSheetRules(name));
  const shape: Record<string, ZodType | undefined> = LISTS[name].entry.shape;
  const isRequired = (key: string): boolean => shape[key]?.safeParse(undefined).success === false;

  const paired = table.rows.flatMap((row, at) => {
    const [entry, old = {}, now = {}] = [
      entries[origins.get(at) ?? -1],
      before[origins.get(at) ?? -1],
      after[at],
    ];
    if (!entry || old.id !== now.id) return [];
    // With no id to go by, a row of a shortened sheet that has another name may be another entry.
    const isUnsure = old.id === undefined && old[subject] !== now[subject] && before.length !== after.length;
    const text = `Is ${quote(String(now[subject]))} new, or a correction of ${quote(String(old[subject]))}?`;
    const doubt = either(
      "same",
      text,
      text,
      ["correction", "It is a correction"],
      ["new", "It is new"],
      false,
    );
    if (isUnsure && !job.problems.settle(doubt, row.origin, String(now[subject]))) return [];
    const edited = columns.filter(({ header }) => (old[header] ?? "") !== (now[header] ?? ""));
    const emptied = edited.filter(({ key, header }) => !now[header] && isRequired(key));
    for (const { header } of emptied)
      job.problems.refuse(
        { message: `${quote(header)} is empty.`, fix: "Fill it in, or delete the row." },
        row.origin,
      );
    return [{ row, entry, now, edited: emptied.length > 0 ? [] : edited }];
  });
  const same = new Set(paired.flatMap(({ row, edited }) => (edited.length === 0 ? row : [])));

  for (const { row, edited } of paired) {
    const isNeeded = ([field]: [string, unknown]): boolean =>
      CONTEXT.test(field) || edited.some(({ key }) => key === field);
    Object.assign(row, {
      isEdit: true,
      cells: Object.fromEntries(Object.entries(row.cells).filter(isNeeded)),
    });
  }

  function complete<R extends Row<ListEntry>>(read: readonly R[], blank: Omit<R, keyof Row<ListEntry>>): R[] {
    const byOrigin = new Map(read.map((row) => [row.origin, row]));
    const pairedOrigins = new Set(paired.map(({ row }) => row.origin));
    const edits = paired.map(({ row: { origin }, entry, now, edited }) => {
      const row = byOrigin.get(origin);
      const given: PlainObject = { ...row?.fields, sample: parseFlag(String(now.sample)) || undefined };
      const fields = edited.flatMap(({ key, header }) => {
        const keys = [key, ...(COMPANIONS[key] ?? [])];
        const isGone = !now[header] || parseFlag(String(now[header])) === false || row?.clears?.includes(key);
        // A cell that could not be read has had its note, and changes nothing.
        return row && (isGone || keys.some((each) => given[each] !== undefined))
          ? keys.map((each) => [each, given[each]])
          : [];
      });
      return {
        ...blank,
        ...row,
        origin,
        entry,
        fields: Object.fromEntries(fields),
      } as R;
    });
    return [...edits, ...read.filter(({ origin }) => !pairedOrigins.has(origin))];
  }
  return { table: { ...table, rows: table.rows.filter((row) => !same.has(row)) }, complete };
}
