import type { CellKind, ColumnRule, SheetRules } from "../../content/lists/sheet";
import { isImageName } from "../../content/read/file-names";
import { quote } from "../../content/wording";
import { Findings } from "../findings";
import { Doubt, ImportError, type Reading } from "../import-error";
import { columnLetter, type GridRow } from "../input/grid";
import type { ColumnReport, ImportOptions } from "../types";
import { looksLikeDate } from "../values/date";
import { decisionIn, flagIn } from "../values/decision";
import { headerRank, isPrivate } from "../values/headers";
import { looksLikeLink } from "../values/links";
import { hasTitleWords } from "../values/names";
import { cut, isContact, oneLine } from "../values/text";
import { looksLikeTime } from "../values/time-cell";
import { describeColumn, describeColumns, whichColumn } from "./chosen-columns";
import { BOOKKEEPING, freeColumns, isDeadline, isNames, mostly, suits } from "./column-values";
import { hasDeadlines } from "./headings";
import type { Column, Layout } from "./types";

const isPicture = (text: string): boolean => isImageName(text.replace(/\?.*/, ""));

/** The values that suggest a field for a column, the most telling first. */
const LOOKS: Partial<Record<CellKind, (text: string) => boolean>> = {
  portrait: isPicture,
  image: isPicture,
  links: (text) => looksLikeLink(text) && !isPicture(text),
  link: (text) => looksLikeLink(text) && !isPicture(text),
  deadline: isDeadline,
  time: looksLikeTime,
  id: (text) => /^\d{1,5}$/.test(text),
  name: isNames,
  names: (text) => isNames(text) && !hasTitleWords(text),
  title: (text) => /^[^<]+ /.test(text) && text.length < 200 && !isNames(text) && !looksLikeDate(text),
  post: (text) => /\b(?:chairs?|member)\b/i.test(text),
};

const MAY_KEEP_OUT = /\b(?:hide|show|visible|private|publish\w*|consent|confirmed|agree)\b/;

/** The refusal for a required field that no column gives. It offers the columns that could. */
export function noColumn(field: string, layout: Layout, rules: SheetRules, file: string): ImportError {
  const { holds = "text", example, advice = "" } = rules.columns[field] ?? {};
  const likeness = ({ values }: Column): number => values.filter((text) => LOOKS[holds]?.(text)).length;
  const candidates = freeColumns(layout)
    .filter((column) => suits(column, holds, true, layout.columns))
    .filter(
      (column) => example === undefined || holds === "title" || likeness(column) * 2 >= column.values.length,
    )
    .sort((a, b) => likeness(b) - likeness(a));
  const same =
    example === undefined
      ? []
      : [["none", `None: all rows get ${quote(example)}`, { set: { [field]: example } }] as const];
  const message = `No column gives "${field}". The sheet has ${describeColumns(layout.columns)}.${advice && ` ${advice}`}`;
  const fix = `Give a column the header "${field}"`;
  if (candidates.length > 0)
    return new ImportError(
      message,
      `${fix}, or choose one like`,
      whichColumn(field, candidates, file, ...same),
    );
  return new ImportError(
    message,
    same[0] ? `${fix}, or give all rows the same with` : `${fix}.`,
    same[0]?.[2],
  );
}

/** The field that a column might be, and whether its values say so, not only its header. */
function guessField(column: Column, { mapping, across }: Layout, rules: SheetRules): [string?, boolean?] {
  const open = Object.entries(rules.columns).filter(
    ([field, { holds, beside }]) =>
      (holds === "links" ? mapping.get(field)?.length !== 0 : !mapping.has(field)) &&
      !(beside && !mapping.has(beside)),
  );
  const hasPeople = mapping.has("lastName") || across.length > 0;
  const [byValues] = Object.entries(LOOKS)
    .filter(
      ([holds, fits]) =>
        !["title", "post", column.header && "id"].includes(holds) &&
        !(hasPeople && holds.startsWith("name")) &&
        mostly(column, fits),
    )
    .flatMap(([holds]) => open.filter(([, rule]) => rule.holds === holds));
  if (byValues && (hasDeadlines(rules) || !BOOKKEEPING.test(column.words))) return [byValues[0], true];
  const isHeaded = ([field, rule]: [string, ColumnRule]): boolean =>
    headerRank(rule, column.words) >= 0 ||
    column.words.split(" ").includes(field) ||
    (field === "published" && MAY_KEEP_OUT.test(column.words));
  return [open.find(isHeaded)?.[0]];
}

/** A column that is left out shows a few values, and raises a question if they suit a field. */
function columnsOf(layout: Layout, rules: SheetRules, problems: Findings): ColumnReport[] {
  const { columns, mapping, across, body } = layout;
  const free = new Set(freeColumns(layout));
  const says = (row: GridRow, field: string): string[] =>
    mapping.get(field)?.map(({ index }) => row.cells[index] ?? "") ?? [];
  // No word is shown of a row that a review has not accepted.
  const isAccepted = (row: GridRow): boolean =>
    says(row, "decision").every((text) => decisionIn(text) === "accepted") &&
    !says(row, "deleted").some(flagIn);
  const rows = rules.isReviewed ? body.filter(isAccepted) : body;
  return columns.map((column) => {
    const { index, header } = column;
    const [letter, isHidden] = [columnLetter(index), isPrivate(header) || column.values.some(isContact)];
    const values = isHidden
      ? []
      : [...new Set(rows.slice(0, 500).flatMap(({ cells }) => cells[index] || []))];
    const examples = values.slice(0, 3).map((text) => cut(oneLine(text)));
    const inGrid = across.find((each) => [each.index, each.timesAt].includes(index));
    const mapped = [...mapping].find(([, found]) => found.includes(column))?.[0] || undefined;
    const field = inGrid ? (looksLikeDate(inGrid.header) ? "date" : rules.across?.header) : mapped;
    const [mightBe, isLikely] = free.has(column) && !isHidden ? guessField(column, layout, rules) : [];
    if (mightBe && isLikely && !rules.columns[mightBe]?.required) {
      const taken = {
        columns: [...(mapping.get(mightBe) ?? []), column].map((each) => ({
          field: mightBe,
          header: columnLetter(each.index),
        })),
      };
      const readings: Reading<ImportOptions>[] = [
        ["out", "Leave it out", {}],
        [mightBe, `Take it as "${mightBe}"`, taken],
      ];
      const text = `Should ${describeColumn(column)} be imported?`;
      problems.offer(
        new Doubt("column", header || problems.file + letter, text, readings),
        { where: `Column ${letter}` },
        examples.join(", "),
      );
    }
    return {
      letter,
      header: oneLine(header),
      example: examples[0],
      examples,
      field,
      mightBe,
      isPrivate: isHidden,
    };
  });
}

/** What became of each column of the first sheet. Those that only other sheets have get a note if they are left out. */
export function reportColumns(
  layouts: readonly Layout[],
  rules: SheetRules,
  problems: Findings,
): ColumnReport[] {
  const [first = [], ...others] = layouts.map((layout) =>
    columnsOf(layout, rules, layout === layouts[0] ? problems : new Findings("")),
  );
  for (const { header, letter, field, examples = [] } of others.flat()) {
    if (!field && examples.length > 0 && !first.some((column) => column.header === header && !column.field))
      problems.note(
        `In another sheet, ${quote(header)} (column ${letter}) is left out: ${examples.map(quote).join(", ")}.`,
      );
  }
  return first;
}
