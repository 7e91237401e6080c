import type MarkdownIt from "markdown-it";
import type { Options } from "temml";
import type { RichNode } from "../../lib/rich-text";

const FORMULA = /\$\$[^$]{1,2000}\$\$|\$[^$]{1,500}\$(?!\d)|\\\([^]{1,500}?\\\)|\\\[[^]{1,500}?\\\]/y;
const LOOKS_LIKE_TEX = /\\[a-z]|[=^]|[^\\]_/i;
/** Between two prices there is prose, which may hold bold text, code, a link or a tag. */
const LOOKS_LIKE_PROSE = /(?<!\w)\*\*|\*\*(?!\w)|`|\]\(|:\/\/|<(?:br|\/?su[bp])\b/i;

function isFormula(text: string, before: string): boolean {
  if (text.startsWith("$$")) return true;
  if (LOOKS_LIKE_PROSE.test(text)) return false;
  // "\[1\]" is a pair of escaped brackets, and in "5$ or 6$" the signs are currency.
  if (text.startsWith("\\")) return LOOKS_LIKE_TEX.test(text.slice(2, -2));
  if (/^\$[\d,.]+ /.test(text) && !LOOKS_LIKE_TEX.test(text)) return false;
  return !/\d/.test(before) && (!/^\$\s|\s\$$/.test(text) || /\\[a-z{]|[_^]\{/i.test(text));
}

/** The formula that starts at `at`, with its signs, if one does. */
function formulaAt(text: string, at: number): string | undefined {
  FORMULA.lastIndex = at;
  const found = FORMULA.exec(text)?.[0];
  return found && isFormula(found, text.charAt(at - 1)) ? found : undefined;
}

/** A text that is no Markdown, such as a title, cut at its formulas. */
export function splitAtFormulas(text: string): RichNode[] {
  const nodes: RichNode[] = [];
  let done = 0;
  for (const { index } of text.matchAll(/(?<!\\)\$|\\[([]/g)) {
    const formula = index >= done && formulaAt(text, index);
    if (!formula) continue;
    nodes.push(text.slice(done, index), { tag: "formula", children: [formula] });
    done = index + formula.length;
  }
  return [...nodes, text.slice(done)].filter(Boolean);
}

/** What to hand temml for a formula as it was typed. Commands that could add a link or a style are refused. */
export function texOf(formula: string): [tex: string, options: Options] {
  const sign = /^(\$\$|\\[([])/.test(formula) ? 2 : 1;
  const displayMode = /^(\$\$|\\\[)/.test(formula);
  return [formula.slice(sign, -sign), { displayMode, throwOnError: true, trust: false, maxSize: [20, 200] }];
}

export const looksLikeTex = (formula: string): boolean => LOOKS_LIKE_TEX.test(texOf(formula)[0]);

const wantsFormulas = (env: unknown): boolean => Boolean((env as { maths?: boolean }).maths);

/** Formulas and products keep every character. With `maths` in the parser's env, a formula is a token of its own. */
export function keepMaths(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "formula", (state, silent) => {
    const text = formulaAt(state.src, state.pos);
    if (!text || state.pos + text.length > state.posMax) return false;
    if (!silent) state.push(wantsFormulas(state.env) ? "formula" : "text_special", "", 0).content = text;
    state.pos += text.length;
    return true;
  });

  parser.inline.ruler.before("emphasis", "product", (state, silent) => {
    if (silent || state.src[state.pos] !== "*" || state.pos === 0) return false;
    const around = state.src.slice(state.pos - 1, state.pos + 3);
    const stars = /^[a-z\d)](\*(?=[a-z\d(])|\*\*(?=\d))/i.exec(around)?.[1];
    if (!stars) return false;
    // In "*A*rtificial" the second star ends the emphasis that the first began.
    const last = state.delimiters.at(-1);
    if (last?.open && !last.close && last.length === stars.length && !/^\d\*+\d/.test(around)) return false;
    state.pending += stars;
    state.pos += stars.length;
    return true;
  });

  // The lines of a displayed formula may start with + or -, which would make a list of them.
  parser.block.ruler.before(
    "fence",
    "displayed_formula",
    (state, first, limit, silent) => {
      const lineAt = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false).trim();
      if (!state.src.startsWith("$$", (state.bMarks[first] ?? 0) + (state.tShift[first] ?? 0))) return false;
      if (lineAt(first) !== "$$") return false;
      let last = first + 1;
      while (last < limit && !state.isEmpty(last) && lineAt(last) !== "$$") last += 1;
      if (last === limit || state.isEmpty(last)) return false;
      if (silent) return true;
      state.push(wantsFormulas(state.env) ? "formula" : "fence", "code", 0).content = state.getLines(
        first,
        last + 1,
        state.blkIndent,
        false,
      );
      state.line = last + 1;
      return true;
    },
    { alt: ["paragraph"] },
  );
}
