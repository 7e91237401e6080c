import { isStamp, STAMP_HEADER, toStampKey, unescapeFormula } from "../../content/export/columns";
import { hashText, parseHashes } from "../../lib/text/hashes";
import type { SheetRules } from "../lists/types";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { listFilledCells, type Grid, type GridRow } from "../input/grid";
import { headerWords } from "../values/headers";
import { getSubjectField } from "../lists";
import { isPlaceholder } from "../values/text";
import { findGridColumns, mergeHeaderRows } from "./across";
import { listFreeColumns, mostValuesFit, suits } from "./column-values";
import { findHeader } from "./find-header";
import { guessField } from "./left-out";
import { mapColumns, recallChoices } from "./map-columns";
import type { Column, Layout, SheetContext } from "./types";

const SAMPLED_VALUES = 40;

function collectColumns(header: GridRow | undefined, body: readonly GridRow[]): Column[] {
  const columns = new Map<number, Column>();
  const add = (index: number, text: string): Column => {
    const column = { index, header: text, words: headerWords(text), values: [] };
    columns.set(index, column);
    return column;
  };
  for (const { index, text } of header ? listFilledCells(header) : []) add(index, text);
  // Rows with a single cell are headings and give no sample values, unless the sheet has only such rows.
  const wide = body.map(listFilledCells).filter((cells) => cells.length > 1);
  for (const { index, text } of (wide.length > 0 ? wide : body.map(listFilledCells)).flat()) {
    const { values, header: title } = columns.get(index) ?? add(index, "");
    if (values.length < SAMPLED_VALUES && text !== title && !isPlaceholder(text)) values.push(text);
  }
  return [...columns.values()].sort((a, b) => a.index - b.index);
}

/**
 * Decides how the name columns fit together. Next to "First name", "Name" may be the surname. Next to a full name, the
 * parts are ignored.
 */
function settleNameParts({ mapping }: Layout): void {
  const has = (field: string): boolean => Boolean(mapping.get(field)?.length);
  const whole = mapping.has("name") ? "name" : "speakers";
  const [[name], [first]] = [mapping.get(whole) ?? [], mapping.get("firstName") ?? []];
  const isSurname = (text: string): boolean =>
    !first?.values.some((given) => text.split(/,? /).includes(given.split(" ")[0] ?? ""));
  if (
    name &&
    first &&
    !has("lastName") &&
    /^(?:name|nom)$/.test(name.words) &&
    mostValuesFit(name, isSurname)
  ) {
    mapping.set("lastName", [name]);
    mapping.delete(whole);
  }
  const isInParts = has("lastName") && has("firstName") !== has("name");
  if (has("speakers") || has("authors") || (has("name") && !isInParts))
    for (const part of ["firstName", "middleName", "lastName"]) mapping.delete(part);
}

/** If no header names the title, takes the only column that could hold it. */
function findTitle(layout: Layout, { rules, options }: SheetContext): void {
  const { mapping, columns, header, across } = layout;
  const field = getSubjectField(rules);
  const rule = rules.columns[field];
  if (rule?.holds !== "title" || mapping.has(field) || (across.length > 0 && rules.across?.cell === field))
    return;
  const isChosen = (other: string): boolean =>
    Boolean(options.columns?.some((choice) => choice.field === other));
  const free = listFreeColumns(layout).filter(
    (column) => suits(column, "title", true, columns) && !guessField(column, layout, rules)[1],
  );
  const donor = rule.orElse?.find((other) => !isChosen(other) && mapping.get(other)?.length === 1);
  const [only, second] = free;
  const isPlain = mapping.has("start") || across.length > 0 || !header.row;
  if (donor && (mapping.has("start") || mapping.has("date"))) {
    mapping.set(field, mapping.get(donor) ?? []);
    mapping.delete(donor);
  } else if (only && !second && isPlain && (!only.header || columns.length <= 3 || across.length > 0))
    mapping.set(field, [only]);
}

/** A download of ours has a column of stamps. One without it still has a column "sample" and our other headers. */
function isDownload({ rows: [header], isRecords }: Grid, rules: SheetRules, stampAt?: number): boolean {
  if (isRecords) return false;
  const headers = header?.cells.flatMap((text) => text || []) ?? [];
  const ours = headers.filter((text) => text in rules.columns);
  const hasOurHeaders = ours.includes(getSubjectField(rules)) || ours.length * 2 >= headers.length;
  return stampAt !== undefined || (headers.includes("sample") && hasOurHeaders);
}

/** Recognises the columns of a download whose headers were retyped: their cells still match the rows' stamps. */
function recogniseRetypedColumns(
  columns: readonly Column[],
  body: readonly GridRow[],
  stampAt: number,
): void {
  const stamps = body.map(({ cells }) => parseHashes(cells[stampAt] ?? ""));
  const headers = new Set(columns.map(({ header }) => toStampKey(header)));
  const known = new Set(stamps.flatMap(Object.keys));
  const free = new Set(columns.filter(({ header }) => !known.has(toStampKey(header))));
  for (const key of [...known].filter((each) => !headers.has(each))) {
    const countMatches = ({ index }: Column): number =>
      body.filter(({ cells }, at) => cells[index] && stamps[at]?.[key] === hashText(cells[index])).length;
    const [best] = [...free].toSorted((a, b) => countMatches(b) - countMatches(a));
    const filled = stamps.filter((stamp) => stamp[key]).length;
    if (best && countMatches(best) * 2 >= filled && free.delete(best))
      best.downloadedAs = key.replace(/\d+$/, " $&");
  }
}

/** Works out where a sheet's header is, and which field each of its columns gives. */
export function layOut(sheet: Grid, sheetContext: SheetContext, problems: Findings): Layout {
  const { rules, options } = sheetContext;
  const stampAt = sheet.rows.map(({ cells }) => cells.findIndex(isStamp)).find((index) => index >= 0);
  const isOwn = isDownload(sheet, rules, stampAt);
  const isPlain = isOwn || sheet.isRecords;
  if (isOwn && sheet.name === undefined)
    for (const row of sheet.rows) row.cells = row.cells.map((text = "") => unescapeFormula(text));
  const grid =
    rules.across?.header === "period" && options.headerRow === undefined && !isPlain
      ? mergeHeaderRows(sheet)
      : sheet;
  const header = isPlain ? { row: grid.rows[0], score: 3 } : findHeader(grid, rules, options);
  const top = header.row?.number ?? 0;
  const above = grid.rows.filter(({ number }) => number < top);
  const body = grid.rows.filter(({ number }) => number > top);
  const columns = collectColumns(header.row, body).filter(
    ({ index, header: text }) => index !== stampAt && text !== STAMP_HEADER,
  );
  if (stampAt !== undefined) recogniseRetypedColumns(columns, body, stampAt);
  const findField = ({ header: text, downloadedAs = text }: Column): string | undefined =>
    ["sample", ...Object.keys(rules.columns)].find((field) => field === downloadedAs.replace(/ \d+$/, ""));
  const mapping = groupBy(isOwn ? columns : [], findField);
  const recalledChoices = recallChoices(columns, sheetContext);
  const context = {
    rules,
    options: { ...options, columns: [...recalledChoices, ...(options.columns ?? [])] },
  };
  const layout: Layout = {
    grid,
    header,
    isOwn,
    stampAt,
    recalledChoices,
    above,
    body,
    columns,
    mapping,
    across: [],
  };
  mapColumns(layout, context, problems);
  // A retyped column that was empty in the download is only known by its new header, such as "Biography" for "bio".
  for (const [field, [only, other]] of isOwn ? mapping : [])
    if (field && only && !other && !findField(only) && !rules.columns[field]?.several)
      only.downloadedAs = field;
  layout.across = grid.isRecords && rules.isTimetable ? [] : findGridColumns(layout, rules);
  settleNameParts(layout);
  findTitle(layout, context);
  return layout;
}

/** The required fields that neither a column nor `--set` gives. */
export function listMissingFields({ mapping, across }: Layout, { rules, options }: SheetContext): string[] {
  const has = (field = ""): boolean =>
    Boolean(mapping.get(field)?.length) ||
    options.set?.[field] !== undefined ||
    (across.length > 0 && field === rules.across?.cell);
  const isInParts = has("firstName") && has("lastName");
  return Object.entries(rules.columns)
    .filter(
      ([field, { required, unless, holds }]) =>
        required && !has(field) && !has(unless) && !(holds.startsWith("name") && isInParts),
    )
    .map(([field]) => field);
}
