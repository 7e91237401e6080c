import type MarkdownIt from "markdown-it";
import type StateBlock from "markdown-it/lib/rules_block/state_block.mjs";
import { BLOCK_TAG_NAMES, type HtmlTag, parseTag } from "./html";

const TAG_END = String.raw`(?:\s(?:[^<>"]|"[^"]{0,2000}"){0,2000}|/)?>`;
const TAG = new RegExp(`</?[a-z][a-z\\d-]*${TAG_END}`, "iy");
const BLOCK_TAG = new RegExp(`</?(?:${BLOCK_TAG_NAMES.join("|")})${TAG_END}`, "gi");
const STARTS_HTML = new RegExp(`^</?(?:${BLOCK_TAG_NAMES.join("|")})(?:[\\s/>]|$)`, "i");
/** Matches attribute lists, such as kramdown's `{: .btn target="_blank"}` and Hugo's `{#anchor}`. */
const ATTRIBUTES = /\{(?:: *[.#a-z][^{}\n]{0,200}|#[\p{L}\p{N}_.:-]{1,100})\}/uy;

const LONGEST_LABEL = 200;

const getLine = (state: StateBlock, line: number): string =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trim();

/** What the parser remembers of the HTML that it has read so far. */
interface HtmlEnv {
  /** How many boxes, such as <div> and <details>, are open. */
  openBoxes?: number;
}

const BOXES = /^(div|center|section|details|table|ul|ol|figure)$/;

/** Reads HTML from a line that starts with a block's tag up to the next empty line. The text between tags is Markdown. */
function readHtmlBlock(state: StateBlock, first: number, limit: number, isTrial: boolean): boolean {
  const env = state.env as HtmlEnv;
  // People indent the content of a box as they would in HTML, so there an indented line is not a code block.
  if (env.openBoxes && (state.sCount[first] ?? 0) >= state.blkIndent + 4)
    state.sCount[first] = state.blkIndent;
  if ((state.sCount[first] ?? 0) >= state.blkIndent + 4 || !STARTS_HTML.test(getLine(state, first)))
    return false;
  if (isTrial) return true;

  // After a line that only opens or closes a box, Markdown goes on at once, lists and headings included.
  const isOnlyBoxes = (line: number): boolean =>
    /^(<\/?(div|center|section|details|summary)\b[^<>]*>\s*)+$/i.test(getLine(state, line));
  const isPre = /^<pre\b/i.test(getLine(state, first));
  let end = first + 1;
  const goesOn = (): boolean =>
    isPre ? !/<\/pre>/i.test(getLine(state, end - 1)) : !state.isEmpty(end) && !isOnlyBoxes(end - 1);
  while (end < limit && goesOn()) end += 1;
  const source = state.getLines(first, end, state.blkIndent, false);
  state.line = end;
  if (isPre) {
    const content = state.md.utils
      .unescapeAll(source.replace(/<\/?[a-z][^<>]*>/gi, "").replaceAll("\\", "\\\\"))
      .replace(/^\n/, "");
    Object.assign(state.push("fence", "code", 0), { content, map: [first, end] });
    return true;
  }

  let [at, line] = [0, first];
  function pushUpTo(offset: number, type: string, meta?: HtmlTag): void {
    const content = source.slice(at, offset);
    if (content.trim())
      Object.assign(state.push(type, "", 0), {
        content: content.trim(),
        meta,
        children: [],
        map: [line, end],
      });
    [at, line] = [offset, line + content.split("\n").length - 1];
  }
  for (const { index, 0: typed } of source.matchAll(BLOCK_TAG)) {
    const tag = parseTag(typed);
    if (BOXES.test(tag.name)) env.openBoxes = Math.max(0, (env.openBoxes ?? 0) + (tag.closes ? -1 : 1));
    pushUpTo(index, "inline");
    pushUpTo(index + typed.length, "html_tag", tag);
  }
  pushUpTo(source.length, "inline");
  return true;
}

const splitCells = (row: string): string[] =>
  row
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

const isRule = (row: string): boolean => /^[|+: \t]*[=-][|+:= \t-]*$/.test(row);

/** Reads the tables that Jekyll accepts and CommonMark does not: without a header row, or with too short a divider. */
function readLooseTable(state: StateBlock, first: number, limit: number): boolean {
  const rows: [line: number, text: string][] = [];
  for (let line = first; line < limit && (state.sCount[line] ?? 0) >= state.blkIndent; line += 1) {
    const text = getLine(state, line);
    if (!text.startsWith("|")) break;
    rows.push([line, text]);
  }
  const filled = rows.filter(([, text]) => !isRule(text));
  if (!filled.some(([, text]) => splitCells(text).length > 1)) return false;

  function section(name: string, cell: string, part: typeof rows): void {
    state.push(`${name}_open`, name, 1);
    for (const [line, text] of part) {
      state.push("tr_open", "tr", 1).map = [line, line + 1];
      for (const content of splitCells(text)) {
        state.push(`${cell}_open`, cell, 1);
        Object.assign(state.push("inline", "", 0), { content, children: [] });
        state.push(`${cell}_close`, cell, -1);
      }
      state.push("tr_close", "tr", -1);
    }
    state.push(`${name}_close`, name, -1);
  }
  const hasHeadings = isRule(rows[rows.findIndex((row) => row === filled[0]) + 1]?.[1] ?? "");
  state.push("table_open", "table", 1);
  if (hasHeadings) section("thead", "th", filled.splice(0, 1));
  section("tbody", "td", filled);
  state.push("table_close", "table", -1);
  state.line = first + rows.length;
  return true;
}

/** A markdown-it plugin that turns HTML tags and attribute lists into tokens. `buildTree` decides what each becomes. */
export function addPageRules(parser: MarkdownIt): void {
  parser.block.ruler.before("table", "html", readHtmlBlock, { alt: ["paragraph", "blockquote"] });
  parser.block.ruler.before("lheading", "loose_table", readLooseTable);
  // The footnote plugin reads on from each "[^" to the next "]", which is slow where thousands are never closed.
  parser.inline.ruler.before("link", "unclosed_footnote", (state, silent) => {
    if (!state.src.startsWith("[^", state.pos)) return false;
    if (state.src.slice(state.pos, state.pos + LONGEST_LABEL).includes("]")) return false;
    if (!silent) state.pending += "[";
    state.pos += 1;
    return true;
  });
  // Stars that are all that an element holds, as in "Ada<sup>*</sup> and Ben<sup>*</sup>", do not start emphasis.
  parser.inline.ruler.before("emphasis", "lone_stars", (state, silent) => {
    if (state.src[state.pos] !== "*" || state.src[state.pos - 1] !== ">") return false;
    const stars = /^\*+(?=<\/)/.exec(state.src.slice(state.pos, state.pos + 6))?.[0];
    if (!stars || !/<[a-z][^<>]*>$/i.test(state.src.slice(Math.max(0, state.pos - 200), state.pos)))
      return false;
    if (!silent) state.pending += stars;
    state.pos += stars.length;
    return true;
  });
  parser.inline.ruler.after("autolink", "tags", (state, silent) => {
    const pattern = state.src[state.pos] === "<" ? TAG : ATTRIBUTES;
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    if (!silent) {
      const token = state.push(pattern === TAG ? "html_tag" : "attributes", "", 0);
      Object.assign(token, { content: match[0], meta: pattern === TAG ? parseTag(match[0]) : null });
    }
    state.pos += match[0].length;
    return true;
  });
}
