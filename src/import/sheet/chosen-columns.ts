import type { SheetRules } from "../../content/lists/sheet";
import { textKey } from "../../content/lists/sheet-keys";
import { quote } from "../../content/wording";
import { fixWith } from "../flags";
import { ImportError } from "../import-error";
import type { ColumnChoice } from "../types";
import { oneLine } from "../values/text";
import type { Column } from "./column-values";
import { columnIndex, columnLetter } from "./grid";
import { isPrivate } from "./headers";

export const describeColumn = ({ index, header }: Pick<Column, "index" | "header">): string =>
  header ? `${quote(oneLine(header))} (column ${columnLetter(index)})` : `column ${columnLetter(index)}`;

export const describeColumns = (columns: readonly Column[]): string => columns.map(describeColumn).join(", ");

export const byLetter = (field: string, { index }: Column): ColumnChoice => ({
  field,
  header: columnLetter(index),
});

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
      ...fixWith("Choose by letter:", { columns: [byLetter(field, column)] }),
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

/** The columns of each field that `--column` names. The field "" has those that are to be left out. */
export function chosenMapping(
  columns: readonly Column[],
  rules: SheetRules,
  choices: readonly ColumnChoice[],
): Map<string, Column[]> {
  const mapping = new Map<string, Column[]>();
  for (const choice of choices) {
    const field = choice.field && fieldNamed(choice.field, rules, "--column");
    const earlier = field === "" || rules.columns[field]?.several ? (mapping.get(field) ?? []) : [];
    mapping.set(field, choice.header === "" ? [] : [...earlier, chosenColumn(choice, columns)]);
  }
  return mapping;
}
