import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import { fixWith } from "../flags";
import { ImportError, type ImportProblems } from "../import-error";
import { readInput } from "../input";
import type { ImportRequest } from "../types";
import { datePart } from "../values/date";
import { readCsv } from "./csv";
import { findHeader } from "./find-header";
import { filledCells, type Grid } from "./grid";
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

/** The day that a sheet's name gives. */
export const dayOfSheet = ({ grid }: Layout): string | undefined =>
  datePart((grid.name ?? "").replaceAll("_", " "));

const isOfADay = (layout: Layout): boolean =>
  dayOfSheet(layout) !== undefined ||
  layout.above.some((row) => filledCells(row).some(({ text }) => /\bday \d/i.test(text) && datePart(text)));

function choose(layouts: Layout[], context: SheetContext, sheetName: RegExp | undefined): Layout[] {
  const { rules } = context;
  const complete = layouts.filter((layout) => missingFields(layout, context).length === 0);
  const fitting = complete.length > 0 ? complete : layouts.filter(({ header }) => header.score > 0);
  const days = rules.heading?.field === "date" ? fitting.filter(isOfADay) : [];
  if (days.length > 1) return days;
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

/** The sheets that hold the list: those that `--sheet` names, one for each day, or the one that fits. */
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
