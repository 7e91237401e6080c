import { decodeLink } from "../markdown";
import type { SourceLocation } from "../problem";

/** How far below a paragraph's first line its links and tags are looked for. */
const LINES_SEARCHED = 200;

/** The parser knows only a paragraph's first line, so each text is looked for from there on, in reading order. */
export function locator(file: string, source: string): (text: string, firstLine: number) => SourceLocation {
  const lines = source.split("\n");
  let last = { line: 0, column: -1 };
  return (text, first) => {
    const start = Math.max(first, last.line);
    for (let line = start; line < start + LINES_SEARCHED && lines[line]?.trim(); line += 1) {
      const from = line === last.line ? last.column + 1 : 0;
      const column = Math.max(
        ...[text, decodeLink(text)].map((each) => lines[line]?.indexOf(each, from) ?? -1),
      );
      if (column < 0) continue;
      last = { line, column };
      return { file, line: line + 1, column: column + 1 };
    }
    return { file, line: first + 1, column: 1 };
  };
}
