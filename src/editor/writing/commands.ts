// The toolbar's commands, as pure functions of a text and its selection. Each changes only the lines that are selected.

export interface Selected {
  text: string;
  from: number;
  to: number;
}

/** One replacement in the text, and what is selected after it. */
export interface Replacement {
  from: number;
  to: number;
  insert: string;
  selection: [from: number, to: number];
}

export type Command = (selected: Selected) => Replacement;

/** Splits a line into its indentation, its mark as a list item, heading or quote, and the rest. */
const LINE = /^([ \t]*)((?:[-*+]|\d+[.)]|#{1,6}|>) +)?(.*)$/;
const STARRED = /(\*{1,3})(?![\s*])(.*?[^\s*])\1/g;
const LINK = /(?<!!)\[((?:[^[\]\\]|\\.)*)\]\((?:[^()]|\([^()]*\))*\)/g;
const WORD = /[\p{L}\p{M}\p{N}'’]+/gu;

/** The whole lines that a selection touches. A selection that ends at the start of a line does not touch that line. */
function findLines({ text, from, to }: Selected): { start: number; end: number; lines: string[] } {
  const start = from === 0 ? 0 : text.lastIndexOf("\n", from - 1) + 1;
  const lineEnd = text.indexOf("\n", to > from && text[to - 1] === "\n" ? to - 1 : to);
  const end = lineEnd < 0 ? text.length : lineEnd;
  return { start, end, lines: text.slice(start, end).split("\n") };
}

const findAround = (line: string, pattern: RegExp, from: number, to: number): RegExpExecArray | undefined =>
  [...line.matchAll(pattern)].find(({ index, 0: whole }) => index <= from && to <= index + whole.length);

/** Finds the words around a range that have `size` stars on each side: 1 for italic, 2 for bold. "***" has both. */
function findStarred(
  line: string,
  from: number,
  to: number,
  size: number,
): [start: number, end: number] | undefined {
  const found = findAround(line, STARRED, from, to);
  if (!found) return undefined;
  const [whole, stars = "", inner = ""] = found;
  if (stars.length === size || stars.length === 3) return [found.index, found.index + whole.length];
  const offset = found.index + stars.length;
  const nested = findStarred(inner, from - offset, to - offset, size);
  return nested && [nested[0] + offset, nested[1] + offset];
}

/** Makes the selection bold or italic, line by line, or plain again if all of it is so already. */
export const toggleStars =
  (size: 1 | 2, sample: string): Command =>
  (selected) => {
    const { start, end, lines } = findLines(selected);
    const stars = "*".repeat(size);
    let lineStart = start;
    const parts = lines.map((line) => {
      const bodyStart = line.length - (LINE.exec(line)?.[3] ?? "").length;
      let [from, to] = [
        Math.max(selected.from - lineStart, bodyStart),
        Math.min(selected.to - lineStart, line.length),
      ];
      lineStart += line.length + 1;
      const word = selected.from === selected.to ? findAround(line, WORD, from, from) : undefined;
      if (word) [from, to] = [word.index, word.index + word[0].length];
      // Markdown allows no space between a star and its words.
      const chosen = line.slice(from, to);
      from += chosen.length - chosen.trimStart().length;
      to = from + chosen.trim().length;
      return { line, from, to, starred: findStarred(line, from, to, size) };
    });
    const filled = parts.length > 1 ? parts.filter(({ from, to }) => from < to) : parts;
    const isOn = filled.every(({ starred }) => starred);

    const bounds: number[] = [];
    let written = start;
    const changed = parts.map((part) => {
      const { line, starred } = part;
      let result = line;
      if (filled.includes(part)) {
        const [from, to] = starred ?? [part.from, part.to];
        const inner = starred ? line.slice(from + size, to - size) : line.slice(from, to);
        const words = (size === 2 && !starred ? inner.replaceAll(stars, "") : inner) || sample;
        const marks = isOn ? "" : stars;
        result = line.slice(0, from) + marks + words + marks + line.slice(to);
        bounds.push(written + from + marks.length, written + from + marks.length + words.length);
      }
      written += result.length + 1;
      return result;
    });
    return {
      from: start,
      to: end,
      insert: changed.join("\n"),
      selection: [bounds[0] ?? start, bounds.at(-1) ?? end],
    };
  };

/** Makes each selected line a list item, a heading or a quote, or plain again if all are so already. */
export const toggleLineMark =
  (mark: "- " | "1. " | "## " | "### " | "> "): Command =>
  (selected) => {
    const { start, end, lines } = findLines(selected);
    const getKind = (typed = ""): string =>
      typed
        .trim()
        .replace(/^[*+]$/, "-")
        .replace(/^\d+[.)]$/, "1.");
    const isBlank = (line: string): boolean => lines.length > 1 && line.trim() === "";
    const isOn = lines.every((line) => isBlank(line) || getKind(LINE.exec(line)?.[2]) === mark.trim());
    let number = 0;
    const insert = lines
      .map((line) => {
        const [, indent = "", , body = ""] = LINE.exec(line) ?? [];
        return isBlank(line) ? line : indent + (isOn ? "" : mark === "1. " ? `${++number}. ` : mark) + body;
      })
      .join("\n");
    const caret = Math.max(start, selected.from + insert.length - (end - start));
    const selection: Replacement["selection"] =
      selected.from === selected.to ? [caret, caret] : [start, start + insert.length];
    return { from: start, to: end, insert, selection };
  };

const NEW_ADDRESS = "https://";

/** Makes the selection a link, with its address selected so that typing or pasting replaces it. In a link, it unlinks. */
export const toggleLink: Command = (selected) => {
  const {
    start,
    lines: [line = ""],
  } = findLines(selected);
  const [from, to] = [selected.from - start, Math.min(selected.to - start, line.length)];
  const link = findAround(line, LINK, from, to);
  if (link) {
    const [at, words = ""] = [start + link.index, link[1]];
    return { from: at, to: at + link[0].length, insert: words, selection: [at, at + words.length] };
  }
  const insert = `[${line.slice(from, to) || "the link's words"}](${NEW_ADDRESS})`;
  const end = selected.from + insert.length - 1;
  return { from: selected.from, to: start + to, insert, selection: [end - NEW_ADDRESS.length, end] };
};

/** Puts text in place of the selection. A block gets empty lines around it, and `chosen` is the part to select. */
export const insertText =
  (markdown: string, { isBlock = false, chosen = "" } = {}): Command =>
  ({ text, from, to }) => {
    const fillGap = (neighbour: string, lineEnds: RegExp): string =>
      isBlock && neighbour ? "\n\n".slice(lineEnds.exec(neighbour)?.[0].length) : "";
    const before = fillGap(text.slice(Math.max(from - 2, 0), from), /\n*$/);
    const start = from + before.length + (chosen ? markdown.indexOf(chosen) : markdown.length);
    return {
      from,
      to,
      insert: before + markdown + fillGap(text.slice(to, to + 2), /^\n*/),
      selection: [start, start + chosen.length],
    };
  };

/** What Enter does in a list or a quote: it starts the next item, or ends the list if this item is empty. */
export function continueList(selected: Selected): Replacement | undefined {
  const {
    start,
    end,
    lines: [line = ""],
  } = findLines(selected);
  const [, indent = "", mark, body] = LINE.exec(line) ?? [];
  const { from, to } = selected;
  if (!mark || mark.startsWith("#") || from !== to || from < start + indent.length + mark.length)
    return undefined;
  if (!body) return { from: start, to: end, insert: "\n", selection: [start + 1, start + 1] };
  return insertText(`\n${indent}${mark.replace(/\d+/, (number) => String(Number(number) + 1))}`)(selected);
}
