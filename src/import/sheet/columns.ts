import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import { oneLine, textKey } from "../values/text";
import { columnIndex, columnLetter } from "./grid";
import { headerWords, isPrivate, type Wordings } from "./headers";

export interface Column {
  index: number;
  header: string;
}

/** The editor's `--column field="Header"`. An empty header leaves the field out. */
export interface ColumnChoice {
  field: string;
  header: string;
}

export type Mapping = ReadonlyMap<string, readonly Column[]>;

const NAME_PARTS = ["firstName", "middleName", "lastName"];
const FIELD_ALIASES = new Map(Object.entries({ time: "start", duration: "minutes", speaker: "speakers" }));

export const columnsOf = (cells: readonly (string | undefined)[]): Column[] =>
  cells.flatMap((header, index) => (header ? [{ index, header }] : []));

export const describeColumn = ({ index, header }: Column): string =>
  `${quote(oneLine(header))} (column ${columnLetter(index)})`;

const listed = (columns: readonly Column[]): string => columns.map(describeColumn).join(", ");

/** How much a row looks like the header. */
export function headerScore(
  cells: readonly (string | undefined)[],
  fields: Wordings,
  choices: readonly ColumnChoice[],
): number {
  const headers = columnsOf(cells.slice(0, 500)).map(({ header }) => header);
  const words = headers.map(headerWords);
  const known = Object.values(fields).map(({ exact, loose }): number => {
    if (words.some((each) => exact.test(each))) return 3;
    return words.some((each) => loose?.test(each)) ? 1 : 0;
  });
  const chosen = choices.filter((choice) => headers.some((each) => textKey(each) === textKey(choice.header)));
  return known.reduce((sum, score) => sum + score, chosen.length * 4);
}

function chosenColumn({ field, header }: ColumnChoice, columns: readonly Column[]): Column {
  const named = columns.filter((column) => textKey(column.header) === textKey(header));
  const [column, other] =
    named.length > 0 ? named : columns.filter(({ index }) => index === columnIndex(header));
  if (!column)
    throw new ImportError(`No column is headed ${quote(header)}. The sheet has ${listed(columns)}.`);
  if (other) {
    throw new ImportError(
      `${listed(named)} share a header. Choose by letter: --column ${field}=${columnLetter(column.index)}`,
    );
  }
  if (isPrivate(column.header)) {
    throw new ImportError(
      `${describeColumn(column)} holds e-mail addresses or phone numbers, which are never published.`,
    );
  }
  return column;
}

function chosenMapping(
  columns: readonly Column[],
  fields: Wordings,
  choices: readonly ColumnChoice[],
): Map<string, Column[]> {
  const mapping = new Map<string, Column[]>();
  for (const choice of choices) {
    const names = [choice.field, FIELD_ALIASES.get(choice.field) ?? ""].map((name) => name.toLowerCase());
    const field = Object.keys(fields).find((name) => names.includes(name.toLowerCase()));
    if (!field) {
      throw new ImportError(
        `--column names no field ${quote(choice.field)}. The fields are ${Object.keys(fields).join(", ")}.`,
      );
    }
    const earlier = field === "speakers" ? (mapping.get(field) ?? []) : [];
    mapping.set(field, choice.header === "" ? [] : [...earlier, chosenColumn(choice, columns)]);
  }
  return mapping;
}

function ambiguity(field: string, columns: readonly Column[]): string {
  const sameHeader = new Set(columns.map(({ header }) => textKey(header))).size < columns.length;
  const flags = columns.map(({ header, index }) =>
    sameHeader || /["\n$`!%]/.test(header)
      ? `--column ${field}=${columnLetter(index)}`
      : `--column ${field}="${header}"`,
  );
  return `${listed(columns)} could each be "${field}". Choose with ${flags.join(" or ")}`;
}

/** Decides which column is which field, and stops rather than guess. */
export function mapColumns(
  columns: readonly Column[],
  fields: Wordings,
  choices: readonly ColumnChoice[],
): Mapping {
  const mapping = chosenMapping(columns, fields, choices);
  const faults: string[] = [];
  const has = (field: string): boolean => Boolean(mapping.get(field)?.length);
  for (const strength of ["exact", "loose"] as const) {
    for (const [field, wording] of Object.entries(fields)) {
      if (mapping.has(field)) continue;
      const used = [...mapping.values()].flat();
      const found = columns.filter(
        (column) =>
          !used.includes(column) &&
          !isPrivate(column.header) &&
          wording[strength]?.test(headerWords(column.header)),
      );
      // "Speaker 1" and "Speaker 2" add to each other.
      const isSeries =
        field === "speakers" && found.slice(1).every(({ header }) => /\d$|^co\b/.test(headerWords(header)));
      if (found.length > 1 && !isSeries) faults.push(ambiguity(field, found));
      if (found.length > 0) mapping.set(field, found);
    }
  }
  const hasNameInParts = has("lastName") && has("firstName") !== has("name");
  if (has("name") && !hasNameInParts) NAME_PARTS.forEach((part) => mapping.delete(part));
  for (const [field, { required }] of Object.entries(fields)) {
    if (!required || has(field) || (field === "name" && hasNameInParts)) continue;
    faults.push(
      `No column gives "${field}". Head one so, or name it with --column ${field}="Its header". The sheet has ${listed(columns)}.`,
    );
  }
  if (faults.length > 0) throw new ImportError(faults.join("\n"));
  return new Map([...mapping].filter(([, found]) => found.length > 0));
}
