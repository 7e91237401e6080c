import { listElements, plainLine, type RichElement } from "../../lib/text/rich-text";

/** What fits across a 320 px screen, in letters, and what a cell's padding takes of it. */
const PHONE_WIDTH = 38;
const CELL_PADDING = 3;
/** A sentence squeezed into fewer letters a line than this is hard to read. */
const READABLE_WIDTH = 14;

const partsOf = (element: RichElement | undefined): RichElement[] =>
  (element?.children ?? []) as RichElement[];

const isEmpty = (cell: RichElement): boolean => !cell.children?.length;

function widthOf(cell: RichElement): number {
  const text = plainLine(cell.children);
  const longestWord = text.split(" ").reduce((longest, word) => Math.max(longest, word.length), 0);
  const hasImage = listElements(cell.children).some(({ tag }) => tag === "img");
  return Math.max(longestWord, hasImage ? READABLE_WIDTH : Math.min(text.length / 2, READABLE_WIDTH));
}

/** Drops headings that are empty, and marks a table that a phone shows row by row, each cell with its heading. */
export function layOutTable(table: RichElement): void {
  const head = partsOf(table).find(({ tag }) => tag === "thead");
  const headings = partsOf(partsOf(head)[0]);
  if (headings.every(isEmpty)) table.children = partsOf(table).filter((part) => part !== head);
  for (const heading of headings.filter(isEmpty)) heading.tag = "td";

  const rows = partsOf(table).flatMap(partsOf).map(partsOf);
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, widthOf(cell))));
  if (widths.reduce((sum, width) => sum + width + CELL_PADDING, 0) <= PHONE_WIDTH) return;

  table.stacks = true;
  const labels = headings.map((heading) => plainLine(heading.children));
  for (const row of rows.filter((cells) => cells !== headings))
    row.forEach((cell, at) => labels[at] && (cell.label = labels[at]));
}
