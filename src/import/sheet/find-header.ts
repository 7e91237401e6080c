import type { SheetRules } from "../lists/types";
import { textKey } from "../../lib/text/keys";
import { ImportError } from "../import-error";
import { filledCells, type Grid, type GridRow, HEADER_REACH } from "../input/grid";
import type { ImportOptions } from "../types";
import { INSTITUTION } from "../values/affiliations";
import { looksLikeDate } from "../values/date";
import { headerRank, headerWords } from "../values/headers";
import { looksLikeLink } from "../values/links";
import { looksLikeTime } from "../values/time-cell";
import type { Layout } from "./types";

const textsOf = (row: GridRow): string[] => filledCells(row).map(({ text }) => text);

/** A date is a value too, except in a grid, whose columns it may head. */
const isValue = (text: string, { across }: SheetRules): boolean =>
  looksLikeTime(text) ||
  looksLikeLink(text) ||
  /^\S+@\S+\.\w+(?:$|[,;])/.test(text) ||
  (!across && looksLikeDate(text) && /\d/.test(text));

/** A row scores only if a header in it is beyond doubt, since "Member" or "Talk" may be a value too. */
function headerScore(row: GridRow, rules: SheetRules, { columns: choices = [] }: ImportOptions): number {
  const texts = textsOf(row);
  const words = texts.map(headerWords);
  const named = choices.filter(
    ({ header }) => header.length > 1 && texts.some((text) => textKey(text) === textKey(header)),
  );
  const scores = Object.values(rules.columns).map((rule): number => {
    const matching = words.filter((each) => headerRank(rule, each) >= 0);
    if (matching.some((each) => headerRank(rule, each) === 0)) return 3;
    if (matching.some((each) => !each.includes(" "))) return rule.required && rule.holds !== "name" ? 3 : 2;
    return matching.length > 0 ? 0.1 : 0;
  });
  const score = scores.reduce((sum, each) => sum + each, named.length * 4);
  return score >= 3 && !texts.some((text) => isValue(text, rules)) ? score : 0;
}

/** Whether a row whose words say nothing is an entry, by what it holds and what stands under it. */
function isEntry(row: GridRow, grid: Grid, rules: SheetRules): boolean {
  const others = grid.rows.slice(0, 500).filter((other) => other.number > row.number);
  return filledCells(row).some(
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
    if (row || headerRow === 0) return { row, score: 3 + (row ? headerScore(row, rules, options) : 0) };
    throw new ImportError(`Row ${headerRow} is empty, and cannot be the header.`, {
      to: "name another",
      use: "headerRow",
    });
  }
  const top = grid.rows.slice(0, HEADER_REACH);
  const isWide = (row: GridRow): boolean => textsOf(row).length > 1;
  let best: Layout["header"] = { score: 0 };
  for (const row of top.some(isWide) ? top.filter(isWide) : top) {
    const score = headerScore(row, rules, options);
    // Of two rows that score alike, the narrower is a title.
    const isWider = best.row && textsOf(row).length > textsOf(best.row).length;
    if (score > best.score || (score === best.score && isWider)) best = { row, score };
  }
  const first = top.find(isWide) ?? top[0];
  if (best.row || !first) return best;
  // One column of names may have a remark beside a row or two.
  const single = top.find((row) => row.number < first.number && headerScore(row, rules, options) > 0);
  if (single && !rules.across) return { row: single, score: headerScore(single, rules, options) };
  return isEntry(first, grid, rules) ? best : { row: first, score: 0 };
}
