import type { ColumnRule, SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { createYesNoDoubt, ImportError, createChoiceError } from "../import-error";
import { columnLetter, type GridRow } from "../input/grid";
import type { ColumnReport } from "../types";
import { looksLikeDate } from "../values/date";
import { parseDecision, parseFlag } from "../values/decision";
import { rankHeader, isPrivate } from "../values/headers";
import { isProfileLink } from "../values/links";
import { cut, isContact, oneLine } from "../values/text";
import { listFreeColumns, LOOKS, mostValuesFit, suits } from "./column-values";
import { hasDeadlines } from "./headings";
import { makeColumnReading, describeColumns, isBookkeeping } from "./map-columns";
import type { Column, Layout } from "./types";

const MAY_KEEP_OUT = /\b(?:hide|show|visible|private|publish\w*|consent|confirmed|agree)\b/;

/** The error for a required field that has no column. It asks which of the unused columns holds it. */
export function createNoColumnError(
  field: string,
  layout: Layout,
  rules: SheetRules,
  file: string,
): ImportError {
  const { holds = "text", example, advice = "" } = rules.columns[field] ?? {};
  const likeness = ({ values }: Column): number =>
    values.filter((text) => LOOKS[holds]?.(text)).length / values.length;
  const free = listFreeColumns(layout).filter((column) => suits(column, holds, true, layout.columns));
  const readings = free
    .toSorted((a, b) => likeness(b) - likeness(a))
    .map((column) => makeColumnReading(field, column));
  // Where no column looks like the field, one value for all rows is the likeliest answer.
  const at = holds === "title" || free.some((column) => likeness(column) >= 0.5) ? readings.length : 0;
  if (example)
    readings.splice(at, 0, ["none", `None: all rows get ${quote(example)}`, { set: { [field]: example } }]);
  const message = `No column gives "${field}". The sheet has ${describeColumns(layout.columns)}.${advice && ` ${advice}`}`;
  if (readings.length === 0) return new ImportError(message, `Give a column the header "${field}".`);
  return createChoiceError(
    "column",
    `${field} ${layout.columns.map(({ header }) => header || file).join()}`,
    `${message} Which is it?`,
    readings,
  );
}

/** Guesses a column's field from its values. The second result says whether the guess is sure enough to be assumed. */
export function guessField(
  column: Column,
  { mapping, across }: Layout,
  rules: SheetRules,
): [string?, boolean?] {
  const open = Object.entries(rules.columns).filter(
    ([field, { holds, beside }]) =>
      !beside && (holds === "links" ? mapping.get(field)?.length !== 0 : !mapping.has(field)),
  );
  if (isBookkeeping(column) && !hasDeadlines(rules)) return [];
  const [told] = open.find(([, { telltale }]) => mostValuesFit(column, telltale)) ?? [];
  const hasPeople = mapping.has("lastName") || across.length > 0;
  const [[field, { holds = "" } = {}] = []] = Object.entries(LOOKS)
    .filter(
      ([kind]) =>
        !["title", "post", column.header && "id"].includes(kind) && !(hasPeople && kind.startsWith("name")),
    )
    .flatMap(([kind, fits]) =>
      mostValuesFit(column, fits) ? open.filter(([, rule]) => rule.holds === kind) : [],
    );
  const isTelling = ["decision", "zone", "duration", "day", !column.header && "time"].includes(holds);
  return [
    told ?? field,
    Boolean(told) || isTelling || (holds === "links" && mostValuesFit(column, isProfileLink)),
  ];
}

/**
 * Reports which field each column gives. If an unknown column has values that suit a field, it asks whether to import
 * it.
 */
function reportSheetColumns(layout: Layout, rules: SheetRules, problems: Findings): ColumnReport[] {
  const { columns, mapping, across, body } = layout;
  const free = new Set(listFreeColumns(layout));
  const says = (row: GridRow, field: string): string[] =>
    mapping.get(field)?.map(({ index }) => row.cells[index] ?? "") ?? [];
  // Examples come only from accepted rows, so that the report shows nothing of a rejected paper.
  const isAccepted = (row: GridRow): boolean =>
    says(row, "decision").every((text) => parseDecision(text) === "accepted") &&
    !says(row, "deleted").some(parseFlag);
  const isHidden = ({ header, values }: Column): boolean => isPrivate(header) || values.some(isContact);
  function listExamples(column: Column): string[] {
    const rows = isHidden(column)
      ? []
      : body.slice(0, 500).filter((row) => !rules.isReviewed || isAccepted(row));
    return [...new Set(rows.flatMap(({ cells }) => cells[column.index] || []))]
      .slice(0, 3)
      .map((text) => cut(oneLine(text)));
  }
  const guesses = new Map<Column, string | undefined>();
  for (const column of [...free].filter((each) => !isHidden(each))) {
    const [field, isAssumed = false] = guessField(column, layout, rules);
    const isHeaded = ([name, rule]: [string, ColumnRule]): boolean =>
      !mapping.has(name) &&
      (rankHeader(rule, column.words) >= 0 ||
        column.words.split(" ").includes(name) ||
        (name === "published" && MAY_KEEP_OUT.test(column.words)));
    guesses.set(column, field ?? Object.entries(rules.columns).find(isHeaded)?.[0]);
    if (!field || rules.columns[field]?.required) continue;
    const [letter, text] = [columnLetter(column.index), `Should ${describeColumns([column])} be imported?`];
    const doubt = createYesNoDoubt(
      "column",
      column.header || problems.file + letter,
      text,
      [field, `Take it as "${field}"`],
      ["out", "Leave it out"],
      isAssumed,
    );
    if (problems.settle(doubt, { where: `Column ${letter}` }, listExamples(column).join(", ")))
      mapping.set(field, [...(mapping.get(field) ?? []), column]);
  }
  return columns.map((column) => {
    const [letter, header, examples] = [
      columnLetter(column.index),
      oneLine(column.header),
      listExamples(column),
    ];
    const inGrid = across.find((each) => [each.index, each.timesAt].includes(column.index));
    const mapped = [...mapping].find(([, found]) => found.includes(column))?.[0] || undefined;
    const field = inGrid ? (looksLikeDate(inGrid.header) ? "date" : rules.across?.header) : mapped;
    const mightBe = field ? undefined : guesses.get(column);
    return { letter, header, example: examples[0], examples, field, mightBe, isPrivate: isHidden(column) };
  });
}

/** Reports on the columns of the first sheet. A left-out column that only another sheet has gets a note. */
export function reportColumns(
  layouts: readonly Layout[],
  rules: SheetRules,
  problems: Findings,
): ColumnReport[] {
  const [first = [], ...others] = layouts.map((layout) => reportSheetColumns(layout, rules, problems));
  for (const { header, letter, field, examples = [] } of others.flat()) {
    if (!field && examples.length > 0 && !first.some((column) => column.header === header && !column.field))
      problems.note(
        `In another sheet, ${quote(header)} (column ${letter}) is left out: ${examples.map(quote).join(", ")}.`,
      );
  }
  return first;
}
