import type { SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { quote } from "../../content/wording";
import { Findings } from "../findings";
import { Doubt, ImportError, createChoiceError } from "../import-error";
import type { Grid } from "../input/grid";
import { findDatePart } from "../values/date";
import { readHeading, readSheetName } from "./headings";
import { layOut, listMissingFields } from "./layout";
import type { Layout, SheetContext } from "./types";

const names = (grids: readonly Grid[]): string => grids.map(({ name = "" }) => quote(name)).join(", ");

/** Names the part of the list that one sheet of a workbook holds: a day, a group or, in CMT's export, a track. */
function findSheetPart(layout: Layout, rules: SheetRules): string | undefined {
  const { mapping, above, grid } = layout;
  if (rules.isReviewed)
    return mapping.has("decision") && !/accept/i.test(grid.name ?? "") ? grid.name : undefined;
  if (!mapping.has(rules.isTimetable ? "start" : "name") && !mapping.has("lastName")) return undefined;
  const [date, other] = new Set(mapping.get("date")?.[0]?.values.map(findDatePart));
  const line = rules.isTimetable
    ? above.map((row) => readHeading(row, layout, rules)?.value).find(Boolean)
    : undefined;
  return readSheetName(layout, rules) ?? (other ? undefined : date) ?? line;
}

function choose(
  grids: Grid[],
  context: SheetContext,
  sheetName: RegExp | undefined,
  problems: Findings,
): Grid[] {
  const layouts = grids.map((grid) => ({ ...layOut(grid, context, new Findings("")), grid }));
  const complete = layouts.filter((layout) => listMissingFields(layout, context).length === 0);
  const fitting =
    [complete, layouts.filter(({ header }) => header.score > 0)].find(({ length }) => length > 0) ?? layouts;
  const parts = layouts.filter((layout) => findSheetPart(layout, context.rules));
  const areParts =
    new Set(parts.map((layout) => findSheetPart(layout, context.rules))).size === parts.length &&
    parts.length > 1;
  if (areParts && (context.rules.isTimetable || fitting.every((layout) => parts.includes(layout))))
    return parts.map(({ grid }) => grid);
  const all = fitting.map(({ grid }) => grid);
  if (all.length === 1) return all;
  const [likeliest] = [/^accepted/i, sheetName]
    .map((words) => all.filter(({ name = "" }) => words?.test(name)))
    .filter(({ length }) => length === 1);
  const readings = all.map((grid, at) => [String(at + 1), names([grid]), [grid]] as [string, string, Grid[]]);
  readings
    .sort(([, , [a]], [, , [b]]) => Number(b === likeliest?.[0]) - Number(a === likeliest?.[0]))
    .push(["all", "All of them", all]);
  const text = "Which sheet holds the list?";
  if (likeliest) return problems.settle(new Doubt("sheet", names(all), text, readings)) ?? likeliest;
  throw createChoiceError(
    "sheet",
    names(all),
    text,
    readings.map(([option, label, each]) => [option, label, { sheets: each.map(({ name = "" }) => name) }]),
  );
}

/** The sheets that hold the list: those that `--sheet` names, one for each day or group, or the one that fits. */
export function chooseSheets(
  grids: Grid[],
  context: SheetContext,
  sheetName: RegExp | undefined,
  problems: Findings,
): Grid[] {
  const wanted = grids.some(({ name }) => name !== undefined) ? (context.options.sheets ?? []) : [];
  const asked = wanted.map((name) => {
    const grid = grids.find((each) => toTextKey(each.name) === toTextKey(name));
    if (grid) return grid;
    throw new ImportError(`The workbook shows no sheet ${quote(name)}.`, `It has ${names(grids)}.`);
  });
  const filled = (asked.length > 0 ? [...new Set(asked)] : grids).filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new ImportError(`${problems.file} is empty.`, "Download or save it again.");
  if (asked.length > 0 || filled.length === 1) return filled;
  const chosen = choose(filled, context, sheetName, problems);
  const others = names(filled.filter((grid) => !chosen.includes(grid)));
  const read = chosen.length > 1 ? `The sheets ${names(chosen)} are` : `Only the sheet ${names(chosen)} is`;
  problems.note(`${read} read${others && `, not ${others}`}.`, { to: "choose another", use: "sheet" });
  return chosen;
}
