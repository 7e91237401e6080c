import { LIMITS } from "../../content/limits";
import type { CellKind } from "../../content/lists/sheet";
import { flagsOf } from "../flags";
import { ImportError, type ImportProblems } from "../import-error";
import type { ColumnReport } from "../types";
import { looksLikeDate } from "../values/date";
import { oneLine } from "../values/text";
import { byLetter, describeColumns } from "./chosen-columns";
import { type Column, isNames, misfit, mostly } from "./column-values";
import { columnLetter } from "./grid";
import { isPrivate } from "./headers";
import { type Layout, missingFields, type SheetContext } from "./layout";
import { type TableRow, tableRows, tooManyRows } from "./table";

export interface Table {
  rows: TableRow[];
  /** The header of each field that a column gives. */
  headers: ReadonlyMap<string, string>;
  /** The headers of all columns, as `headerWords` gives them. */
  words: string[];
  /** Why the rows cannot make new entries: a refusal for each required field that nothing gives. */
  missing: ReadonlyMap<string, ImportError>;
}

export function reportColumns({ columns, mapping, across }: Layout, { rules }: SheetContext): ColumnReport[] {
  return columns.map((column) => {
    const { index, header, values } = column;
    const field = across.includes(column)
      ? looksLikeDate(header)
        ? "date"
        : rules.across?.header
      : [...mapping].find(([, found]) => found.includes(column))?.[0];
    const isHidden = isPrivate(header);
    return {
      letter: columnLetter(index),
      header: oneLine(header),
      example: isHidden ? undefined : values[0],
      field: field || undefined,
      isPrivate: isHidden,
    };
  });
}

/** The values that make a column the best one to suggest for a field. */
const LOOKS: Partial<Record<CellKind, (text: string) => boolean>> = {
  name: isNames,
  names: isNames,
  title: (text) => text.includes(" ") && text.length < 200 && !isNames(text) && !looksLikeDate(text),
  post: (text) => /\b(?:chairs?|member)\b/i.test(text),
};

function noColumn(field: string, { columns, mapping }: Layout, { rules }: SheetContext): ImportError {
  const { holds = "text", example } = rules.columns[field] ?? {};
  const used = new Set([...mapping.values()].flat());
  const free = columns.filter(
    (column) => !used.has(column) && !isPrivate(column.header) && !misfit(column, holds, true, columns),
  );
  const likeness = ({ values }: Column): number => values.filter((text) => LOOKS[holds]?.(text)).length;
  const [best] = free.toSorted((a, b) => likeness(b) - likeness(a));
  const isLikely =
    best && (example === undefined || holds === "title" || likeness(best) * 2 >= best.values.length);
  const likely = isLikely ? best : undefined;
  const byColumn = likely && { columns: [byLetter(field, likely)] };
  const bySet = example === undefined ? undefined : { set: { [field]: example } };
  const ways = [
    `Head one so, or name it like ${byColumn ? flagsOf(byColumn) : `--column ${field}="Its header"`}`,
    bySet && `or give all rows the same with ${flagsOf(bySet)}`,
  ];
  return new ImportError(
    `No column gives "${field}". The sheet has ${describeColumns(columns)}.`,
    ways.filter(Boolean).join(" "),
    byColumn ?? bySet,
  );
}

/** Under no header, or one in another language, a programme's speakers would be lost without a word. */
function noteSpeakers(
  { columns, mapping, across }: Layout,
  { rules }: SheetContext,
  problems: ImportProblems,
): void {
  if (!rules.columns.speakers || mapping.has("speakers") || mapping.has("lastName")) return;
  const used = new Set([...[...mapping.values()].flat(), ...across]);
  const found = columns.find(
    (column) => !used.has(column) && !isPrivate(column.header) && mostly(column, isNames),
  );
  if (found)
    problems.note(
      `${describeColumns([found])} is passed over, though it may hold names.`,
      `If they are the speakers: ${flagsOf({ columns: [byLetter("speakers", found)] })}`,
    );
}

/** The rows of the chosen sheets, by field. */
export function readTable(
  layouts: readonly Layout[],
  context: SheetContext,
  problems: ImportProblems,
): Table {
  for (const layout of layouts) {
    problems.all.push(...layout.problems.all);
    if (layout.body.length > LIMITS.listEntries) throw tooManyRows(problems.file);
    noteSpeakers(layout, context, problems);
    layout.mapping.delete("");
    if (layout.across.length > 0) {
      const { cell } = context.rules.across ?? {};
      problems.note(
        `The sheet is read as a grid, whose columns are ${describeColumns(layout.across)}.`,
        `${cell === "topic" ? "A cell's first line is its title. " : ""}If it is a list, name the column: --column ${cell}=B`,
      );
    }
  }
  const [unread] = layouts.filter(({ mapping, across }) => mapping.size === 0 && across.length === 0);
  if (unread && !problems.hasErrors) throw noColumn(missingFields(unread, context)[0] ?? "", unread, context);
  const rows = problems.hasErrors
    ? []
    : layouts.flatMap((layout) => tableRows(layout, context, layouts.length > 1, problems));
  if (rows.length === 0 && !problems.hasErrors)
    throw new ImportError(`${problems.file} has no rows under its header.`, "Download or save it again.");
  const isInherited = (field: string): boolean =>
    rows.some(({ cells }) => cells[context.rules.columns[field]?.unless ?? ""]?.length);
  const missing = layouts.flatMap((layout) =>
    missingFields(layout, context)
      .filter((field) => !isInherited(field))
      .map((field) => [field, noColumn(field, layout, context)] as const),
  );
  const headers = layouts.flatMap(({ mapping }) =>
    [...mapping].flatMap(([field, [column]]) => (column ? [[field, column.header] as const] : [])),
  );
  return {
    rows,
    headers: new Map(headers),
    words: layouts.flatMap(({ columns }) => columns.map(({ words }) => words)),
    missing: new Map(missing),
  };
}
