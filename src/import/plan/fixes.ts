// The rows of an import as the editor's grid shows them, and the fixes that were typed there. A fix belongs to what
// its cell said in the file, so it holds for every later import until someone changes that cell in the file itself.
import { cleanCell } from "../../content/export/columns";
import { hashText } from "../../lib/text/hashes";
import { groupBy } from "../../lib/util/group-by";
import type { Job } from "../job";
import { getSubjectField } from "../lists";
import type { SheetRules } from "../lists/types";
import type { Table, TableRow } from "../sheet/types";
import type { ShownCell, ShownRow } from "../types";

/** Starts a saved fix, since an empty text could not be saved. */
const SAVED_MARK = "=";

const joinTexts = ({ cells }: TableRow, fields = Object.keys(cells)): string =>
  fields.flatMap((field) => (cells[field] ?? []).map(({ text }) => text)).join("\n");

const getKeyPrefix = (kind: string): string => `fix/${kind}/`;

/** Whether any fix was typed now, or saved by an earlier import of this list. */
export const hasFixes = (kind: string, { options, memory }: Job): boolean =>
  options.fixes !== undefined || memory.list(getKeyPrefix(kind)).length > 0;

/** Puts the fixes into the table's cells, and returns those cells for each row. */
export function applyFixes(
  table: Table,
  rules: SheetRules,
  kind: string,
  { options, memory }: Job,
): Map<TableRow, ShownCell[]> {
  const rows = table.rows.filter(({ isGap }) => !isGap);
  const fields = Object.keys(rules.columns).filter(
    (field) => table.headers.has(field) || rows.some(({ cells }) => cells[field]?.length),
  );
  const subject = [getSubjectField(rules), "firstName", "lastName"];
  const namesakes = groupBy(rows, (row) => joinTexts(row, subject));

  function fixRow(row: TableRow): ShownCell[] {
    // A row is known by its name or title, so that its fixes outlive changes to its other cells. Namesakes need all.
    const name = joinTexts(row, subject);
    const rowKey = hashText(namesakes.get(name)?.length === 1 && name ? name : joinTexts(row));
    return fields.flatMap((field) => {
      const typed = row.cells[field] ?? [];
      const cells = typed.length > 0 ? typed : [{ text: "", header: table.headers.get(field)?.[0] ?? field }];
      const shown = cells.map(({ text: original }, at): ShownCell => {
        const key = `${getKeyPrefix(kind)}${rowKey}/${field}${at || ""}/${hashText(original)}`;
        const given = options.fixes?.[key];
        const text =
          given === undefined ? (memory.saved[key]?.slice(SAVED_MARK.length) ?? original) : cleanCell(given);
        if (given !== undefined) memory.set(key, text === original ? undefined : SAVED_MARK + text);
        return { field, key, original, text };
      });
      if (shown.some(({ text, original }) => text !== original))
        row.cells = {
          ...row.cells,
          [field]: cells.flatMap((cell, at) => {
            const { text = "" } = shown[at] ?? {};
            return !text ? [] : text === cell.text ? cell : { text, header: cell.header };
          }),
        };
      return shown;
    });
  }
  return new Map(rows.map((row) => [row, fixRow(row)]));
}

/** Marks the refused and the doubtful cells. A row that must not be published is not shown, unless a fix made it so. */
export function buildShownRows(
  cellsByRow: ReadonlyMap<TableRow, ShownCell[]>,
  results: ReadonlyMap<string, string[]>,
  { problems }: Job,
): ShownRow[] {
  const problemsByRow = groupBy(problems.problems, ({ where }) => where);
  return [...cellsByRow].flatMap(([{ origin }, cells]) => {
    if (problems.withheldRows.has(origin) && cells.every(({ text, original }) => text === original))
      return [];
    const found = problemsByRow.get(origin.where) ?? [];
    const doubts = (problems.doubtsByRow.get(origin) ?? []).filter(
      ({ question }) => !question.answer && problems.questions.has(question.id),
    );
    const markCell = (cell: ShownCell): ShownCell => {
      if (found.some(({ severity, field }) => severity === "error" && field === cell.field))
        return { ...cell, mark: "refused" };
      return cell.text && doubts.some(({ text }) => text === cell.text)
        ? { ...cell, mark: "doubtful" }
        : cell;
    };
    return {
      where: origin.where,
      cells: cells.map(markCell),
      mark: found.some(({ severity }) => severity === "error")
        ? "refused"
        : found.length + doubts.length > 0
          ? "doubtful"
          : undefined,
      messages: [
        ...new Set([...found.map(({ message }) => message), ...doubts.map(({ question }) => question.text)]),
      ],
      results: results.get(origin.where) ?? [],
    };
  });
}
