import type MarkdownIt from "markdown-it";
import type StateBlock from "markdown-it/lib/rules_block/state_block.mjs";

const TAG = /<(\/?)([a-z][a-z\d-]*)(\s[^<>]{0,2000}|\/)?>/iy;
const BLOCK_TAG = /^<(\/?)(details|summary)(\s[^<>]*)?>$/i;
/** Matches attribute lists, such as kramdown's `{: .btn target="_blank"}` and Hugo's `{#anchor}`. */
const ATTRIBUTES = /\{(?:: *[.#a-z][^{}\n]{0,200}|#[\p{L}\p{N}_.:-]{1,100})\}/uy;

const LONGEST_LABEL = 200;

export interface HtmlTag {
  name: string;
  closes: boolean;
  attributes: string;
}

const parseTag = ([, slash, name = "", attributes = ""]: RegExpExecArray): HtmlTag => ({
  name: name.toLowerCase(),
  closes: slash === "/",
  attributes: attributes.replace(/\/$/, "").trim(),
});

const getLine = (state: StateBlock, line: number): string =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trim();

function readDetailsLine(state: StateBlock, line: number): boolean {
  const env = state.env as { openDetails?: number };
  const match = BLOCK_TAG.exec(getLine(state, line));
  if (!match) {
    // People indent the content of <details> as they would in HTML, so there an indented line is not a code block.
    if (env.openDetails && (state.sCount[line] ?? 0) >= state.blkIndent + 4)
      state.sCount[line] = state.blkIndent;
    return false;
  }
  const tag = parseTag(match);
  if (tag.name === "details") env.openDetails = Math.max(0, (env.openDetails ?? 0) + (tag.closes ? -1 : 1));
  Object.assign(state.push("html_line", "", 0), { content: match[0], meta: tag, map: [line, line + 1] });
  state.line = line + 1;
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
  parser.block.ruler.before("table", "details", readDetailsLine);
  parser.block.ruler.before("lheading", "loose_table", readLooseTable);
  // The footnote plugin reads on from each "[^" to the next "]", which is slow where thousands are never closed.
  parser.inline.ruler.before("link", "unclosed_footnote", (state, silent) => {
    if (!state.src.startsWith("[^", state.pos)) return false;
    if (state.src.slice(state.pos, state.pos + LONGEST_LABEL).includes("]")) return false;
    if (!silent) state.pending += "[";
    state.pos += 1;
    return true;
  });
  parser.inline.ruler.after("autolink", "tags", (state, silent) => {
    const pattern = state.src[state.pos] === "<" ? TAG : ATTRIBUTES;
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    if (!silent) {
      const token = state.push(pattern === TAG ? "html_tag" : "attributes", "", 0);
      Object.assign(token, { content: match[0], meta: pattern === TAG ? parseTag(match) : null });
    }
    state.pos += match[0].length;
    return true;
  });
}
