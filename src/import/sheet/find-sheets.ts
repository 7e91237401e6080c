import type { SheetRules } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { Doubt, ImportError } from "../import-error";
import { filledCells, type Grid, type GridRow } from "../input/grid";
import type { ImportOptions } from "../types";
import { datePart } from "../values/date";
import { headingOfSheet } from "./headings";
import { layOut, missingFields } from "./layout";
import type { Layout, SheetContext } from "./types";

const names = (grids: readonly Grid[]): string => grids.map(({ name = "" }) => quote(name)).join(", ");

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
  const all = names(candidates.map(({ grid }) => grid));
  const each = candidates.map(
    ({ grid: { name = "" } }, at) => [String(at + 1), quote(name), { sheets: [name] }] as const,
  );
  const together = ["all", "All of them", { sheets: candidates.map(({ grid }) => grid.name ?? "") }] as const;
  const doubt = new Doubt<ImportOptions>(
    "sheet",
    all,
    "Which sheet holds the list?",
    [...each, together],
    "waits",
  );
  throw new ImportError(
    `The sheets ${all} could each be meant.`,
    "Choose one, or repeat the flag for several:",
    doubt,
  );
}

/** The sheets that hold the list: those that `--sheet` names, one for each day or group, or the one that fits. */
export function chooseSheets(
  grids: Grid[],
  context: SheetContext,
  sheetName: RegExp | undefined,
  problems: Findings,
): Layout[] {
  const wanted = grids.some(({ name }) => name !== undefined) ? (context.options.sheets ?? []) : [];
  const asked = wanted.map((name) => {
    const grid = grids.find((each) => textKey(each.name) === textKey(name));
    if (grid) return grid;
    throw new ImportError(`The workbook shows no sheet ${quote(name)}.`, `It has ${names(grids)}.`);
  });
  const filled = (asked.length > 0 ? [...new Set(asked)] : grids).filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new ImportError(`${problems.file} is empty.`, "Download or save it again.");
  const layouts = filled.map((grid) => layOut(grid, context));
  if (asked.length > 0 || grids.length === 1) return layouts;
  const chosen = choose(layouts, context, sheetName);
  const others = names(filled.filter((grid) => !chosen.some((layout) => layout.grid.name === grid.name)));
  const read = `${chosen.length > 1 ? "The sheets" : "Only the sheet"} ${names(chosen.map(({ grid }) => grid))}`;
  problems.note(
    `${read} ${chosen.length > 1 ? "are" : "is"} read${others && `, not ${others}`}.`,
    "--sheet chooses another.",
  );
  return chosen;
}
