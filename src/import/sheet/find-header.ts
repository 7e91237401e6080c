import type { SheetRules } from "../lists/types";
import { toTextKey } from "../../lib/text/strings";
import { ImportError } from "../import-error";
import { listFilledCells, type Grid, type GridRow, HEADER_REACH } from "../input/grid";
import type { ImportOptions } from "../types";
import { INSTITUTION } from "../values/names";
import { looksLikeDate } from "../values/date";
import { rankHeader, headerWords } from "../values/headers";
import { looksLikeLink } from "../values/links";
import { looksLikeTime } from "../values/time";
import type { Layout } from "./types";

const listTexts = (row: GridRow): string[] => listFilledCells(row).map(({ text }) => text);

/**
 * Whether a text is data rather than a header: a time, a link, an e-mail address or a date. In a grid, though, a date
 * can be a header.
 */
const isValue = (text: string, { across }: SheetRules): boolean =>
  looksLikeTime(text) ||
  looksLikeLink(text) ||
  /^\S+@\S+\.\w+(?:$|[,;])/.test(text) ||
  (!across && looksLikeDate(text) && /\d/.test(text));

/**
 * Scores how much a row looks like the header. Weak matches alone score 0, since "Member" or "Talk" may be ordinary
 * values.
 */
function scoreHeader(row: GridRow, rules: SheetRules, { columns: choices = [] }: ImportOptions): number {
  const texts = listTexts(row);
  const words = texts.map(headerWords);
  const named = choices.filter(
    ({ header }) => header.length > 1 && texts.some((text) => toTextKey(text) === toTextKey(header)),
  );
  const scores = Object.values(rules.columns).map((rule): number => {
    const matching = words.filter((each) => rankHeader(rule, each) >= 0);
    if (matching.some((each) => rankHeader(rule, each) === 0)) return 3;
    if (matching.some((each) => !each.includes(" "))) return rule.required && rule.holds !== "name" ? 3 : 2;
    return matching.length > 0 ? 0.1 : 0;
  });
  const score = scores.reduce((sum, each) => sum + each, named.length * 4);
  return score >= 3 && !texts.some((text) => isValue(text, rules)) ? score : 0;
}

/**
 * Whether a first row with no known header is data. It is if it holds a time, a number or a university, or a value
 * that comes again below it.
 */
function isEntry(row: GridRow, grid: Grid, rules: SheetRules): boolean {
  const others = grid.rows.slice(0, 500).filter((other) => other.number > row.number);
  return listFilledCells(row).some(
    ({ text, index }) =>
      isValue(text, rules) ||
      (!rules.across && (/^\d+$/.test(text) || (INSTITUTION.test(text) && text.includes(" ")))) ||
      (!rules.across && others.some(({ cells }) => cells[index] === text)),
  );
}

export function findHeader(grid: Grid, rules: SheetRules, options: ImportOptions): Layout["header"] {
  const { headerRow } = options;
  if (headerRow !== undefined) {
    const row = grid.rows.find(({ number }) => number === headerRow);
    if (row || headerRow === 0) return { row, score: 3 + (row ? scoreHeader(row, rules, options) : 0) };
    throw new ImportError(`Row ${headerRow} is empty, and cannot be the header.`, {
      to: "name another",
      use: "headerRow",
    });
  }
  const top = grid.rows.slice(0, HEADER_REACH);
  const isWide = (row: GridRow): boolean => listTexts(row).length > 1;
  let best: Layout["header"] = { score: 0 };
  for (const row of top.some(isWide) ? top.filter(isWide) : top) {
    const score = scoreHeader(row, rules, options);
    // Of two rows that score alike, the narrower is a title.
    const isWider = best.row && listTexts(row).length > listTexts(best.row).length;
    if (score > best.score || (score === best.score && isWider)) best = { row, score };
  }
  const first = top.find(isWide) ?? top[0];
  if (best.row || !first) return best;
  // A sheet may be a single column with remarks beside a few rows. Its header is then a row of one cell.
  const single = top.find((row) => row.number < first.number && scoreHeader(row, rules, options) > 0);
  if (single && !rules.across) return { row: single, score: scoreHeader(single, rules, options) };
  return isEntry(first, grid, rules) ? best : { row: first, score: 0 };
}
