import type { SheetRules } from "../lists/types";
import { quote } from "../../content/wording";
import { hashText } from "../../lib/text/hashes";
import type { Findings } from "../findings";
import { isStamp } from "../../content/export/columns";
import { createYesNoDoubt } from "../import-error";
import {
  columnLetter,
  listFilledCells,
  type Grid,
  type GridRow,
  HEADER_REACH,
  STRUCK_END,
  STRUCK_START,
} from "../input/grid";
import type { Origin } from "../types";
import { rankHeader, headerWords, isPrivate } from "../values/headers";
import { cut, isContact, oneLine } from "../values/text";
import { isDeadline } from "./column-values";
import { findHeader } from "./find-header";
import { hasDeadlines } from "./headings";
import type { SheetContext } from "./types";

const STRUCK = new RegExp(`${STRUCK_START}+([^${STRUCK_START}${STRUCK_END}]*)${STRUCK_END}+`, "g");
const MARKS = new RegExp(`[${STRUCK_START}${STRUCK_END}]`, "g");

/** These columns are never published, and to drop one could let in a rejected paper or move a session. */
const CONTROL_FIELDS = ["decision", "status", "deleted", "published", "cancelled", "timeZone"];

const removeMarks = (text: string): string => text.replace(MARKS, "").trim();
const removeStruck = (text: string): string => removeMarks(text.replace(STRUCK, "")).replace(/ {2,}/g, " ");
const isOnlyADate = (text: string): boolean => text.length < 40 && isDeadline(text);

/** Changes each cell of a row. A row that is left with no text is dropped. */
function mapCells(row: GridRow, change: (text: string, index: number) => string): GridRow[] {
  const cells = row.cells.map((text, index) => (text && change(text, index)) || undefined);
  return cells.some(Boolean) ? [{ ...row, cells }] : [];
}

/** In a list of dates, a struck date beside a new one is the former date, which the site shows struck through too. */
function keepFormerDates(text: string, { cells }: GridRow): string {
  const rest = removeStruck(text);
  const hasNewDate = rest ? isOnlyADate(rest) : cells.some((cell = "") => isOnlyADate(removeStruck(cell)));
  return text
    .replaceAll(STRUCK_END + STRUCK_START, "")
    .replace(STRUCK, (struck, date: string) =>
      hasNewDate && isOnlyADate(date) ? `~~${date.trim()}~~ ` : struck,
    );
}

function isControlColumn(header: string, { columns }: SheetRules): boolean {
  const words = headerWords(header);
  const rules = CONTROL_FIELDS.flatMap((field) => columns[field] ?? []);
  return header === "sample" || isPrivate(header) || rules.some((rule) => rankHeader(rule, words) >= 0);
}

/**
 * Removes hidden rows, hidden columns and struck-through text from a worksheet, unless the user says to import them.
 */
export function leaveOutHidden(grid: Grid, { rules, options }: SheetContext, problems: Findings): Grid {
  // Pasted text is no worksheet and hides nothing, but it may strike words through.
  if (
    grid.name === undefined &&
    !grid.rows.some(({ cells }) => cells.some((text) => text?.includes(STRUCK_START)))
  )
    return grid;
  const sheet = quote(grid.name ?? "");

  /**
   * Asks whether to import some hidden text. The question's id depends on that text, so a yes never applies to text
   * that is hidden later.
   */
  function isWanted(kind: string, question: string, texts: [GridRow, string[]][], waits = false): boolean {
    const about = hashText(JSON.stringify([question, texts.map(([, cells]) => cells)]));
    const doubt = createYesNoDoubt(
      kind,
      about,
      question,
      ["import", "Import it too"],
      ["out", "Leave it out"],
      waits && "waits",
    ).markPrivate("import", "out", waits ? undefined : question);
    const answers = texts.map(([{ number }, cells]) => {
      const origin: Origin = { where: `Row ${number}`, line: number };
      const shown = cells.map(removeMarks).filter((text) => !isContact(text));
      return problems.settle(doubt, origin, cut(oneLine(shown.join(" · ")), 100));
    });
    return answers.every(Boolean);
  }
  const listTexts = (row: GridRow): string[] => listFilledCells(row).map(({ text }) => text);

  // A filter hides rows too, and --replace would remove their entries, so then nothing is assumed.
  const hiddenRows = grid.rows
    .filter(({ hidden }) => hidden)
    .map((row): [GridRow, string[]] => [row, listTexts(row)]);
  const question = `The sheet ${sheet} has hidden rows. Should what they hold be published?`;
  const wantsRows = isWanted("hidden-rows", question, hiddenRows, options.replace || options.cancelMissing);
  let rows = grid.rows.filter(({ hidden }) => wantsRows || !hidden);

  const top = rows.slice(0, HEADER_REACH).flatMap((row) => mapCells(row, removeMarks));
  const header =
    top.find(({ number }) => number === options.headerRow) ?? findHeader({ rows: top }, rules, {}).row;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const unwanted = new Set(
    [...(grid.hiddenColumns ?? [])].filter((index) => {
      const title = header?.cells[index] ?? "";
      const holdsStamps = top.some(({ cells }) => isStamp(cells[index]));
      if (index >= width || holdsStamps || isControlColumn(title, rules)) return false;
      const texts = rows.flatMap((row): [GridRow, string[]][] => {
        const text = row.cells[index];
        return text && row.number !== header?.number ? [[row, [text]]] : [];
      });
      const name = `${columnLetter(index)}${title && ` (${quote(oneLine(title))})`}`;
      const text = `Column ${name} of the sheet ${sheet} is hidden. Should what it holds be published?`;
      return texts.length === 0 || !isWanted("hidden-column", text, texts);
    }),
  );
  rows = rows.flatMap((row) =>
    mapCells(row, (text, index) => {
      if (unwanted.has(index)) return "";
      return hasDeadlines(rules) && text.includes(STRUCK_START) ? keepFormerDates(text, row) : text;
    }),
  );

  const struck = rows
    .map((row): [GridRow, string[]] => [row, listTexts(row).flatMap((text) => text.match(STRUCK) ?? [])])
    .filter(([, texts]) => texts.length > 0);
  const wantsStruck = isWanted(
    "struck",
    `${grid.name ? `The sheet ${sheet}` : "The list"} has struck-through text. Should it be published?`,
    struck,
  );
  const readCell = (text: string): string =>
    wantsStruck || !text.includes(STRUCK_START) ? removeMarks(text) : removeStruck(text);
  return {
    ...grid,
    rows: rows.flatMap((row) =>
      mapCells({ ...row, struck: row.cells.map((text) => Boolean(text && !readCell(text))) }, readCell),
    ),
  };
}
