import type { SheetRules } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import { Doubt, ImportError, type Reading } from "../import-error";
import { columnIndex, columnLetter } from "../input/grid";
import type { ColumnChoice, ImportOptions } from "../types";
import { isPrivate } from "../values/headers";
import { cut, isContact, oneLine } from "../values/text";
import type { Column, Layout, SheetContext } from "./types";

export const describeColumn = ({ index, header }: Pick<Column, "index" | "header">): string =>
  header ? `${quote(oneLine(header))} (column ${columnLetter(index)})` : `column ${columnLetter(index)}`;

export const describeColumns = (columns: readonly Column[]): string => columns.map(describeColumn).join(", ");

export const byLetter = (field: string, { index }: Column): ImportOptions => ({
  columns: [{ field, header: columnLetter(index) }],
});

/** Asks which of some columns gives a field. Headers tell one file from another, and without them its name does. */
export function whichColumn(
  field: string,
  columns: readonly Column[],
  file: string,
  ...others: Reading<ImportOptions>[]
): Doubt<ImportOptions> {
  const example = ({ values }: Column): string =>
    values.some(isContact) ? "" : cut(oneLine(values[0] ?? ""));
  const readings = columns.map(
    (column) =>
      [
        columnLetter(column.index),
        `${describeColumn(column)}: ${example(column)}`,
        byLetter(field, column),
      ] as const,
  );
  const about = `${field} ${columns
    .toSorted((a, b) => a.index - b.index)
    .map(({ header }) => header || file)
    .join()}`;
  return new Doubt("column", about, `Which column gives "${field}"?`, [...readings, ...others], "waits");
}

/** The field that the editor means by a name given to `flag`. */
export function fieldNamed(name: string, { columns }: SheetRules, flag: string): string {
  const isNamed = (each: string): boolean => each.toLowerCase() === name.toLowerCase();
  const fields = Object.keys(columns);
  const field = fields.find(isNamed) ?? fields.find((each) => columns[each]?.aliases?.some(isNamed));
  if (field) return field;
  throw new ImportError(`${flag} names no field ${quote(name)}.`, `The fields are ${fields.join(", ")}.`);
}

function chosenColumn({ field, header }: ColumnChoice, columns: readonly Column[]): Column {
  const named = columns.filter((column) => textKey(column.header) === textKey(header));
  const lettered = columns.filter(
    ({ index }) => /^[a-z]{1,3}$/i.test(header) && index === columnIndex(header),
  );
  const [column, other] = named.length > 0 ? named : lettered;
  if (!column)
    throw new ImportError(
      `No column is headed ${quote(header)}.`,
      `The sheet has ${describeColumns(columns)}.`,
    );
  if (other) {
    throw new ImportError(
      `${describeColumns(named)} share a header.`,
      "Choose by letter:",
      byLetter(field, column),
    );
  }
  if (field && isPrivate(column.header)) {
    throw new ImportError(
      `${describeColumn(column)} holds e-mail addresses or phone numbers, which are never published.`,
      "Choose another.",
    );
  }
  return column;
}

/** Gives fields the columns that `--column` names. The field "" has those that are to be left out. */
export function mapChosen({ columns, mapping, errors }: Layout, { rules, options }: SheetContext): void {
  for (const choice of options.columns ?? []) {
    try {
      const field = choice.field && fieldNamed(choice.field, rules, "--column");
      const earlier = field === "" || rules.columns[field]?.several ? (mapping.get(field) ?? []) : [];
      mapping.set(
        field,
        choice.header === "" ? [] : [...new Set([...earlier, chosenColumn(choice, columns)])],
      );
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      errors.push(error);
    }
  }
}
