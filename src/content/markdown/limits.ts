import type MarkdownIt from "markdown-it";

export const MARKDOWN_LIMITS = {
  /** How deeply lists, quotes and emphasis may be nested. A list and its item count as one level each. */
  depth: 50,
  /** The most line ends and signs such as * and [ in a text. The parser's memory grows with these, not with letters. */
  marks: 200_000,
} as const;

export class MarkdownLimitError extends Error {
  constructor(
    message: string,
    readonly fix: string,
    /** The line of the text, counted from 0. */
    readonly line = 0,
  ) {
    super(message);
  }
}

export const tooDeep = (line: number): MarkdownLimitError =>
  new MarkdownLimitError(
    `This text has lists, quotes or emphasis more than ${MARKDOWN_LIMITS.depth} levels inside each other.`,
    "Look for a long run of *, _ or >, and shorten it.",
    line,
  );

const tooMany = (): MarkdownLimitError =>
  new MarkdownLimitError(
    `This text has more than ${MARKDOWN_LIMITS.marks.toLocaleString("en")} lines and formatting marks such as * and [.`,
    "Split it into several pages, or take out what was pasted by mistake.",
  );

export function hasMoreMarksThan(limit: number, source: string, mark: RegExp): boolean {
  const marks = source.matchAll(mark);
  for (let count = 0; count <= limit; count += 1) if (marks.next().done) return false;
  return true;
}

/** Throws if the text has too many formatting marks. It is quick, so it runs before any parsing. */
export function refuseTooManyMarks(source: string): void {
  if (hasMoreMarksThan(MARKDOWN_LIMITS.marks, source, /[\n*_~`[<|&\\@${]|:\/\/|www\./gi)) throw tooMany();
}

/** markdown-it would drop, without a word, whatever lies deeper than its own limit. */
export function limitBlocks(parser: MarkdownIt): void {
  parser.block.ruler.before("table", "limits", (state, line) => {
    if (state.level > MARKDOWN_LIMITS.depth) throw tooDeep(line);
    // Each line of nested quotes, and each short row of a wide table, makes many tokens from few marks.
    if (state.tokens.length > 3 * MARKDOWN_LIMITS.marks) throw tooMany();
    return false;
  });
}
