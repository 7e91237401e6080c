import type { ColumnRule, SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { either, ImportError, openChoice } from "../import-error";
import { columnLetter, type GridRow } from "../input/grid";
import type { ColumnReport } from "../types";
import { looksLikeDate } from "../values/date";
import { parseDecision, parseFlag } from "../values/decision";
import { headerRank, isPrivate } from "../values/headers";
import { isProfileLink } from "../values/links";
import { cut, isContact, oneLine } from "../values/text";
import { freeColumns, LOOKS, mostly, suits } from "./column-values";
import { hasDeadlines } from "./headings";
import { columnReading, describeColumns, isBookkeeping } from "./map-columns";
import type { Column, Layout } from "./types";

const MAY_KEEP_OUT = /\b(?:hide|show|visible|private|publish\w*|consent|confirmed|agree)\b/;

/** The refusal for a required field that no column gives. It offers the columns that could. */
export function noColumn(field: string, layout: Layout, rules: SheetRules, file: string): ImportError {
  const { holds = "text", example, advice = "" } = rules.columns[field] ?? {};
  const likeness = ({ values }: Column): number =>
    values.filter((text) => LOOKS[holds]?.(text)).length / values.length;
  const free = freeColumns(layout).filter((column) => suits(column, holds, true, layout.columns));
  const readings = free
    .toSorted((a, b) => likeness(b) - likeness(a))
    .map((column) => columnReading(field, column));
  // Where no column looks like the field, one value for all rows is the likeliest answer.
  const at = holds === "title" || free.some((column) => likeness(column) >= 0.5) ? readings.length : 0;
  if (example)
    readings.splice(at, 0, ["none", `None: all rows get ${quote(example)}`, { set: { [field]: example } }]);
  const message = `No column gives "${field}". The sheet has ${describeColumns(layout.columns)}.${advice && ` ${advice}`}`;
  if (readings.length === 0) return new ImportError(message, `Give a column the header "${field}".`);
  return openChoice(
    "column",
    `${field} ${layout.columns.map(({ header }) => header || file).join()}`,
    `${message} Which is it?`,
    readings,
  );
}

/** The field that a column's values suggest, and whether they leave so little doubt that it is assumed. */
export function fieldByValues(
  column: Column,
  { mapping, across }: Layout,
  rules: SheetRules,
): [string?, boolean?] {
  const open = Object.entries(rules.columns).filter(
    ([field, { holds, beside }]) =>
      !beside && (holds === "links" ? mapping.get(field)?.length !== 0 : !mapping.has(field)),
  );
  if (isBookkeeping(column) && !hasDeadlines(rules)) return [];
  const [told] = open.find(([, { telltale }]) => mostly(column, telltale)) ?? [];
  const hasPeople = mapping.has("lastName") || across.length > 0;
  const [[field, { holds = "" } = {}] = []] = Object.entries(LOOKS)
    .filter(
      ([kind]) =>
        !["title", "post", column.header && "id"].includes(kind) && !(hasPeople && kind.startsWith("name")),
    )
    .flatMap(([kind, fits]) => (mostly(column, fits) ? open.filter(([, rule]) => rule.holds === kind) : []));
  const isTelling = ["decision", "zone", "duration", "day", !column.header && "time"].includes(holds);
  return [told ?? field, Boolean(told) || isTelling || (holds === "links" && mostly(column, isProfileLink))];
}

/** Says what became of each column. One that no header gives a field raises a question if its values suit one. */
function columnsOf(layout: Layout, rules: SheetRules, problems: Findings): ColumnReport[] {
  const { columns, mapping, across, body } = layout;
  const free = new Set(freeColumns(layout));
  const says = (row: GridRow, field: string): string[] =>
    mapping.get(field)?.map(({ index }) => row.cells[index] ?? "") ?? [];
  // No word is shown of a row that a review has not accepted.
  const isAccepted = (row: GridRow): boolean =>
    says(row, "decision").every((text) => parseDecision(text) === "accepted") &&
    !says(row, "deleted").some(parseFlag);
  const isHidden = ({ header, values }: Column): boolean => isPrivate(header) || values.some(isContact);
  function examplesOf(column: Column): string[] {
    const rows = isHidden(column)
      ? []
      : body.slice(0, 500).filter((row) => !rules.isReviewed || isAccepted(row));
    return [...new Set(rows.flatMap(({ cells }) => cells[column.index] || []))]
      .slice(0, 3)
      .map((text) => cut(oneLine(text)));
  }
  const guesses = new Map<Column, string | undefined>();
  for (const column of [...free].filter((each) => !isHidden(each))) {
    const [field, isAssumed = false] = fieldByValues(column, layout, rules);
    const isHeaded = ([name, rule]: [string, ColumnRule]): boolean =>
      !mapping.has(name) &&
      (headerRank(rule, column.words) >= 0 ||
        column.words.split(" ").includes(name) ||
        (name === "published" && MAY_KEEP_OUT.test(column.words)));
    guesses.set(column, field ?? Object.entries(rules.columns).find(isHeaded)?.[0]);
    if (!field || rules.columns[field]?.required) continue;
    const [letter, text] = [columnLetter(column.index), `Should ${describeColumns([column])} be imported?`];
    const doubt = either(
      "column",
      column.header || problems.file + letter,
      text,
      [field, `Take it as "${field}"`],
      ["out", "Leave it out"],
      isAssumed,
    );
    if (problems.settle(doubt, { where: `Column ${letter}` }, examplesOf(column).join(", ")))
      mapping.set(field, [...(mapping.get(field) ?? []), column]);
  }
  return columns.map((column) => {
    const [letter, header, examples] = [
      columnLetter(column.index),
      oneLine(column.header),
      examplesOf(column),
    ];
    const inGrid = across.find((each) => [each.index, each.timesAt].includes(column.index));
    const mapped = [...mapping].find(([, found]) => found.includes(column))?.[0] || undefined;
    const field = inGrid ? (looksLikeDate(inGrid.header) ? "date" : rules.across?.header) : mapped;
    const mightBe = field ? undefined : guesses.get(column);
    return { letter, header, example: examples[0], examples, field, mightBe, isPrivate: isHidden(column) };
  });
}

/** What became of each column of the first sheet. Those that only other sheets have get a note if they are left out. */
export function reportColumns(
  layouts: readonly Layout[],
  rules: SheetRules,
  problems: Findings,
): ColumnReport[] {
  const [first = [], ...others] = layouts.map((layout) => columnsOf(layout, rules, problems));
  for (const { header, letter, field, examples = [] } of others.flat()) {
    if (!field && examples.length > 0 && !first.some((column) => column.header === header && !column.field))
      problems.note(
        `In another sheet, ${quote(header)} (column ${letter}) is left out: ${examples.map(quote).join(", ")}.`,
      );
  }
  return first;
}
