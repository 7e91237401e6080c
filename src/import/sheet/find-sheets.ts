import type { SheetRules } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import { fixWith } from "../flags";
import { ImportError, type ImportProblems } from "../import-error";
import { readInput } from "../input";
import type { ImportRequest } from "../types";
import { datePart } from "../values/date";
import { readCsv } from "./csv";
import { findHeader } from "./find-header";
import { filledCells, type Grid, type GridRow } from "./grid";
import { type Layout, layOut, missingFields, type SheetContext } from "./layout";
import { readWorkbook } from "./xlsx";
import { isXmlWorkbook, readXmlWorkbook } from "./xml-workbook";

/** The sheets of a workbook, or the one of a text file. */
export function readGrids(
  request: ImportRequest,
  { rules, options }: SheetContext,
  problems: ImportProblems,
): Grid[] {
  const { fileName } = request;
  const input = readInput(request, problems);
  if (input.form === "zip") return readWorkbook(input.bytes, fileName);
  if (isXmlWorkbook(input.text)) return readXmlWorkbook(input.text);
  if (/^\s*<(?:!doctype|html|\?xml|table)/i.test(input.text)) {
    throw new ImportError(
      `${fileName} is a web page or XML.`,
      "Download it again as CSV, XLSX or schedule.json.",
    );
  }
  if (/^\s*(?:\{\s*"|\[\s*[{\]])/.test(input.text)) {
    throw new ImportError(
      `${fileName} is JSON, not a sheet.`,
      'Import a schedule.json as "pretalx", and Sessionize\'s JSON as "sessionize".',
    );
  }
  return [readCsv(input.text, (grid) => findHeader(grid, rules, { columns: options.columns }).score)];
}

const names = (grids: readonly Grid[]): string => grids.map(({ name = "" }) => quote(name)).join(", ");

/** The day, or the group, that a sheet's name gives to its rows. */
export function headingOfSheet({ grid }: Layout, { heading, isReviewed }: SheetRules): string | undefined {
  const name = (grid.name ?? "").replaceAll("_", " ");
  if (heading?.field === "date") return datePart(name);
  return !isReviewed && heading?.words?.test(name) ? name : undefined;
}

/** The sheets that are each of one day: by their names, by a line above their headers, or by dates that no other has. */
function sheetsOfDays(layouts: readonly Layout[], rules: SheetRules): Layout[] {
  const timed = layouts.filter(({ mapping }) => mapping.has("start"));
  const dates = timed.map(({ mapping }) => [...new Set(mapping.get("date")?.[0]?.values.map(datePart))]);
  if (dates.every(({ length }) => length === 1) && new Set(dates.flat()).size === timed.length) return timed;
  const isDayLine = (row: GridRow): boolean =>
    filledCells(row).some(({ text }) => /day\b/i.test(text) && datePart(text));
  return timed.filter((layout) => headingOfSheet(layout, rules) ?? layout.above.some(isDayLine));
}

function choose(layouts: Layout[], context: SheetContext, sheetName: RegExp | undefined): Layout[] {
  const { rules } = context;
  const complete = layouts.filter((layout) => missingFields(layout, context).length === 0);
  const fitting = complete.length > 0 ? complete : layouts.filter(({ header }) => header.score > 0);
  const headed = layouts.filter((layout) => layout.header.score > 0 && headingOfSheet(layout, rules));
  const parts =
    rules.heading?.field === "date"
      ? sheetsOfDays(layouts, rules)
      : fitting.every((layout) => headed.includes(layout))
        ? headed
        : [];
  if (parts.length > 1) return parts;
  // CMT gives each track a sheet, and every row its decision.
  const headers = new Set(fitting.map(({ header }) => header.row?.cells.join()));
  if (rules.isReviewed && headers.size === 1 && fitting.every(({ mapping }) => mapping.has("decision")))
    return fitting;
  const named = (words: RegExp | undefined, among: Layout[]): Layout[] =>
    among.filter(({ grid }) => words?.test(grid.name ?? ""));
  const titled = named(sheetName, fitting);
  const candidates =
    [named(/^accepted/i, titled), titled, fitting, layouts].find((each) => each.length > 0) ?? [];
  if (candidates.length < 2) return candidates;
  throw new ImportError(
    `The sheets ${names(candidates.map(({ grid }) => grid))} could each be meant.`,
    ...fixWith("Choose one, or repeat the flag for several:", { sheets: [candidates[0]?.grid.name ?? ""] }),
  );
}

/** The sheets that hold the list: those that `--sheet` names, one for each day or group, or the one that fits. */
export function chooseSheets(
  grids: Grid[],
  context: SheetContext,
  sheetName: RegExp | undefined,
  problems: ImportProblems,
): Layout[] {
  const wanted = grids.some(({ name }) => name !== undefined) ? (context.options.sheets ?? []) : [];
  const asked = wanted.map((name) => {
    const grid = grids.find((each) => textKey(each.name) === textKey(name));
    if (grid) return grid;
    throw new ImportError(`The workbook shows no sheet ${quote(name)}.`, `It has ${names(grids)}.`);
  });
  const filled = (asked.length > 0 ? [...new Set(asked)] : grids).filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new ImportError(`${problems.file} is empty.`, "Download or save it again.");
  const layouts = filled.map((grid) => layOut(grid, context, problems.file));
  if (asked.length > 0 || grids.length === 1) return layouts;
  const chosen = choose(layouts, context, sheetName);
  const read = names(chosen.map(({ grid }) => grid));
  problems.note(
    chosen.length > 1 ? `The sheets ${read} are read.` : `Only the sheet ${read} is read.`,
    "--sheet chooses another.",
  );
  return chosen;
}
