// Reads one of our own downloads when it comes back. A cell that was not edited in the sheet is not read at all, so
// it cannot undo an edit that was made on the site meanwhile, and no rule for typed sheets can change its text.
import type { ZodType } from "zod";
import { measureLikeness, pairCertain, pairLikely, type Pairs } from "../../changes/pairing";
import { isSame } from "../../changes/values";
import {
  type ExportColumn,
  listExportColumns,
  hashCells,
  hashEntry,
  toStampKey,
} from "../../content/export/columns";
import { type ListName, LISTS } from "../../content/lists";
import { quote } from "../../content/wording";
import { type Hashes, hashText, parseHashes } from "../../lib/text/hashes";
import { createYesNoDoubt } from "../import-error";
import type { Job } from "../job";
import { getSheetRules, getSubjectField } from "../lists";
import type { ListEntry } from "../lists/types";
import { askAboutClash, askToAddAgain, pairHashes } from "../merge/last-import";
import type { Row } from "../merge/types";
import type { Table, TableRow } from "../sheet/types";
import type { Origin, PlainObject } from "../types";
import { parseFlag } from "../values/decision";

/** Fields that change together with another: a new `start` decides under which `day` a session is listed. */
const COMPANIONS: Record<string, string[] | undefined> = { start: ["day"], presentations: ["session"] };

/** These cells are needed to read others, so they stay in an edited row even if they are unchanged. */
const CONTEXT_FIELDS = ["start", "minutes", "date", "session", "board"];

/** No download has these columns, but someone may have added one to say which rows are not to be published. */
const DECIDING_FIELDS = ["decision", "deleted", "published"];

export interface DownloadEdits {
  /** The table with only the rows and cells that have to be read. */
  table: Table;
  /** The entry that a row was downloaded from. */
  findEntry(origin: Origin): ListEntry | undefined;
  /** Takes the rows that were read, and returns a row for every entry. An edited one has only its edited fields. */
  complete<R extends Row<ListEntry>>(read: readonly R[], blank: Omit<R, keyof Row<ListEntry>>): R[];
}

/** The three versions of a row, as hashes of its cells. */
interface RowVersions {
  row: TableRow;
  /** As it was downloaded. */
  base: Hashes;
  /** As it is in the sheet. */
  wanted: Hashes;
  /** The entry as it is on the site now. It is missing if someone has removed it. */
  present?: { entry: ListEntry; hashes: Hashes };
}

const listCells = (row: TableRow): [header: string, text: string][] =>
  Object.values(row.cells).flatMap((cells = []) =>
    cells.map(({ header, text }): [string, string] => [header, text]),
  );

/** Pairs each row with a stamp. That is its own, unless the row is a copy or the sheet was sorted without the stamps. */
function pairWithStamps(
  rows: readonly Hashes[],
  stamps: readonly (Hashes | undefined)[],
  subject: string,
): Pairs {
  const texts = stamps.map((stamp) => JSON.stringify(stamp));
  const firstByText = new Map([...texts.entries()].reverse().map(([at, text]) => [text, at]));
  const distinct = stamps.map((stamp, at) => (firstByText.get(texts[at] ?? "") === at ? stamp : undefined));
  const pairs = pairCertain(rows, distinct);
  const taken = new Set(pairs.values());
  const measure = (at: number): number => measureLikeness(rows[at], stamps[at]);
  for (const at of [...rows.keys()]
    .filter((each) => !pairs.has(each))
    .sort((a, b) => measure(b) - measure(a))) {
    const [row, stamp, own] = [rows[at], stamps[at], firstByText.get(texts[at] ?? "") ?? at];
    // A row with both another id and another name has been typed over with a new entry.
    const isTypedOver = stamp?.id !== row?.id && stamp?.[subject] !== row?.[subject];
    if (!stamp || isTypedOver) continue;
    if (!taken.has(own)) pairs.set(at, own);
    taken.add(own);
  }
  return pairs;
}

function findStampedVersions(
  rows: readonly TableRow[],
  wanted: readonly Hashes[],
  present: NonNullable<RowVersions["present"]>[],
  keys: ReadonlySet<string>,
  subject: string,
): RowVersions[] {
  const stamps = rows.map(({ stamp }) =>
    stamp
      ? Object.fromEntries(Object.entries(parseHashes(stamp)).filter(([key]) => keys.has(key)))
      : undefined,
  );
  const versions = [...pairWithStamps(wanted, stamps, subject)]
    .sort(([a], [b]) => a - b)
    .map(([at, stampAt]) => ({ row: rows[at], wanted: wanted[at], base: stamps[stampAt] }) as RowVersions);
  const listed = present.map(({ entry, hashes }) => ({
    ...hashes,
    formerIds: entry.formerIds?.map(hashText),
  }));
  // If the sheet has been imported before, an entry that has no id already looks like its edited row.
  const imported = pairCertain(
    versions.map((each) => (each.base.id ? undefined : each.wanted)),
    listed,
  );
  const taken = new Set(imported.values());
  const pairs = pairHashes(
    versions.map(({ base }, at) => (imported.has(at) ? {} : base)),
    listed.map((each, at) => (taken.has(at) ? { isTaken: true } : each)),
    subject,
  );
  return versions.map((each, at) => ({ ...each, present: present[imported.get(at) ?? pairs.get(at) ?? -1] }));
}

/** Without stamps, what was downloaded is unknown, and the list as it is now has to serve as the base. */
function guessVersions(
  rows: readonly TableRow[],
  wanted: readonly Hashes[],
  present: NonNullable<RowVersions["present"]>[],
  name: ListName,
  { problems }: Job,
): RowVersions[] {
  const subject = getSubjectField(getSheetRules(name));
  const listed = present.map(({ hashes }) => hashes);
  const pairs = pairLikely(wanted, listed, pairCertain(wanted, listed));
  // In a sheet that is as long as the list, an unpaired row in an unpaired entry's position is that entry, edited.
  const taken = new Set(pairs.values());
  const isAsLong = rows.length === listed.length;
  if (isAsLong) for (const at of rows.keys()) if (!pairs.has(at) && !taken.has(at)) pairs.set(at, at);
  return rows.flatMap((row, at) => {
    const [found, now = {}] = [present[pairs.get(at) ?? -1], wanted[at]];
    if (!found || found.hashes.id !== now.id) return [];
    // In a shorter sheet without ids, a row with another name may be another entry.
    if (!isAsLong && now.id === undefined && found.hashes[subject] !== now[subject]) {
      const title = row.cells[subject]?.[0]?.text ?? "";
      const text = `Is ${quote(title)} new, or a correction of ${quote(String((found.entry as PlainObject)[subject]))}?`;
      const doubt = createYesNoDoubt(
        "same",
        text,
        text,
        ["correction", "It is a correction"],
        ["new", "It is new"],
        false,
      );
      if (!problems.settle(doubt, row.origin, title)) return [];
    }
    return { row, base: found.hashes, wanted: now, present: found };
  });
}

/** Finds what was edited in a download. Any other table is returned as it is. */
export function findEdits(table: Table, name: ListName, job: Job): DownloadEdits {
  if (!table.isOwn) return { table, findEntry: () => undefined, complete: (read) => [...read] };
  const { edition, problems } = job;
  const entries = edition.read(name).value as ListEntry[];
  const headers = new Set([...table.headers.values()].flat());
  const columns = listExportColumns(name, entries, () => edition.read("speakers").value, headers).filter(
    ({ header }) => headers.has(header),
  );
  const keys = new Set(columns.map(({ header }) => toStampKey(header)));
  const subject = getSubjectField(getSheetRules(name));
  const { title } = getSheetRules(name).matching("UTC");
  const wanted = table.rows.map((row) =>
    hashCells(listCells(row).filter(([header]) => keys.has(toStampKey(header)))),
  );
  const present = entries.map((entry) => ({ entry, hashes: hashEntry(columns, entry) }));
  const hasStamps = table.rows.some(({ stamp }) => stamp);
  const versions = hasStamps
    ? findStampedVersions(table.rows, wanted, present, keys, subject)
    : guessVersions(table.rows, wanted, present, name, job);

  const listChanged = (from: Hashes, to: Hashes): ExportColumn[] =>
    columns.filter(({ header }) => from[toStampKey(header)] !== to[toStampKey(header)]);
  const shape: Record<string, ZodType | undefined> = LISTS[name].entry.shape;
  const isRequired = (key: string): boolean => shape[key]?.safeParse(undefined).success === false;

  const unread = new Set<TableRow>();
  const paired = versions.flatMap(({ row, base, wanted: now, present: found }) => {
    const changed = listChanged(base, now);
    if (!found) {
      if (!askToAddAgain(problems, row.origin, row.cells[subject]?.[0]?.text ?? "", changed.length > 0))
        unread.add(row);
      return [];
    }
    const differing = new Set(listChanged(found.hashes, now).map(({ key }) => key));
    const texts = new Map(listCells(row));
    const emptied = changed.filter(({ key, header }) => !texts.get(header) && isRequired(key));
    for (const { header } of emptied)
      problems.refuse(
        { message: `${quote(header)} is empty.`, fix: "Fill it in, or delete the row." },
        row.origin,
      );
    const edited = emptied.length > 0 ? [] : changed.filter(({ key }) => differing.has(key));
    if (edited.length === 0 && !DECIDING_FIELDS.some((field) => row.cells[field])) unread.add(row);
    const needed = [...CONTEXT_FIELDS, ...DECIDING_FIELDS, ...edited.map(({ key }) => key)];
    row.isEdit = true;
    row.cells = Object.fromEntries(Object.entries(row.cells).filter(([field]) => needed.includes(field)));
    const editedOnSite = new Set(listChanged(base, found.hashes).map(({ key }) => key));
    return { origin: row.origin, entry: found.entry, texts, edited, editedOnSite };
  });
  if (!hasStamps && paired.some(({ edited }) => edited.length > 0))
    problems.note(
      "The sheet does not say what it held when it was downloaded, so it may undo edits that were made since.",
      "Read the list of changes, or start from a new download.",
    );

  /** The edited fields of one row. Undefined is the value of a field whose cell was emptied. */
  function readEditedFields(edit: (typeof paired)[number], row: Row<ListEntry>): PlainObject {
    const { origin, entry, texts, edited, editedOnSite } = edit;
    const read: PlainObject = { ...row.fields, sample: parseFlag(texts.get("sample") ?? "") || undefined };
    const old = entry as PlainObject;
    const fields = edited.flatMap(({ key, header }) => {
      const together = [key, ...(COMPANIONS[key] ?? [])];
      const text = texts.get(header);
      const isEmptied = !text || parseFlag(text) === false || row.clears?.includes(key);
      // A session's speakers get their ids later, so they are not among the fields yet.
      const isRead = key === "speakers" || together.some((each) => read[each] !== undefined);
      // A cell that could not be read has had its note, and changes nothing.
      if (!isEmptied && !isRead) return [];
      const isClash =
        editedOnSite.has(key) &&
        (key === "speakers" || together.some((each) => !isSame(old[each], read[each])));
      const clash = { title: title(entry), field: key, present: old[key], wanted: read[key] ?? text };
      return isClash && !askAboutClash(problems, origin, clash)
        ? []
        : together.map((each) => [each, read[each]]);
    });
    return Object.fromEntries(fields);
  }

  const entryByOrigin = new Map(paired.map(({ origin, entry }) => [origin, entry]));
  function complete<R extends Row<ListEntry>>(read: readonly R[], blank: Omit<R, keyof Row<ListEntry>>): R[] {
    const byOrigin = new Map(read.map((row) => [row.origin, row]));
    const edits = paired.map((edit) => {
      const row = byOrigin.get(edit.origin);
      const fields = row ? readEditedFields(edit, row) : {};
      return {
        ...row,
        ...(!("speakers" in fields) && blank),
        origin: edit.origin,
        entry: edit.entry,
        fields,
      } as R;
    });
    return [...edits, ...read.filter(({ origin }) => !entryByOrigin.has(origin))];
  }
  const rows = table.rows.filter((row) => !unread.has(row));
  return { table: { ...table, rows }, findEntry: (origin) => entryByOrigin.get(origin), complete };
}
