import type MarkdownIt from "markdown-it";
import type Temml from "temml";
import type { RichNode } from "../../lib/text/rich-text";

const FORMULA = /\$\$[^$]{1,2000}\$\$|\$[^$]{1,500}\$(?!\d)|\\\([^]{1,500}?\\\)|\\\[[^]{1,500}?\\\]/y;
const LOOKS_LIKE_TEX = /\\[a-z]|[=^]|[^\\]_/i;
/**
 * Matches prose between two dollar signs, as in "$5 for **students** and $10", which must not be taken for a
 * formula.
 */
const LOOKS_LIKE_PROSE = /(?<!\w)\*\*|\*\*(?!\w)|`|\]\(|:\/\/|<(?:br|\/?su[bp])\b/i;

function isFormula(text: string, before: string): boolean {
  if (text.startsWith("$$")) return true;
  if (LOOKS_LIKE_PROSE.test(text)) return false;
  // "\[1\]" is a pair of escaped brackets, and in "5$ or 6$" the signs are currency.
  if (text.startsWith("\\")) return LOOKS_LIKE_TEX.test(text.slice(2, -2));
  // "$5 or 6$" and "$95% on average$" are words between two dollar signs.
  if (/^\$[\d,.]+ |[^\\]% \p{L}{2}/u.test(text) && !LOOKS_LIKE_TEX.test(text)) return false;
  return !/\d/.test(before) && (!/^\$\s|\s\$$/.test(text) || /\\[a-z{]|[_^]\{/i.test(text));
}

/** Returns the formula that starts at the offset `at`, with its delimiters, or undefined if none starts there. */
function readFormula(text: string, at: number): string | undefined {
  FORMULA.lastIndex = at;
  const found = FORMULA.exec(text)?.[0];
  return found && isFormula(found, text.charAt(at - 1)) ? found : undefined;
}

/** Splits a plain text, such as a title, into text and formulas. */
export function splitAtFormulas(text: string): RichNode[] {
  const nodes: RichNode[] = [];
  let done = 0;
  for (const { index } of text.matchAll(/(?<!\\)\$|\\[([]/g)) {
    const formula = index >= done && readFormula(text, index);
    if (!formula) continue;
    nodes.push(text.slice(done, index), { tag: "formula", children: [formula] });
    done = index + formula.length;
  }
  return [...nodes, text.slice(done)].filter(Boolean);
}

const removeSigns = (formula: string): string =>
  /^(\$\$|\\[([])/.test(formula) ? formula.slice(2, -2) : formula.slice(1, -1);

export const looksLikeTex = (formula: string): boolean => LOOKS_LIKE_TEX.test(removeSigns(formula));

/** A few characters of TeX can expand to gigabytes, and abstracts come from strangers, so formulas have size limits. */
const TEX_LIMITS = { characters: 10_000, expansionsWithOwnMacros: 100, mathmlPerCharacter: 200 };

const DEFINES_MACRO = /\\([egx]?def|(future)?let|(new|renew|provide)command)(?![a-z])/i;

/**
 * Temml allocates as many columns as "alignat" asks for, so an environment that hides its name or size in a macro
 * is refused.
 */
const HIDDEN_ENVIRONMENT = /\\begin(?![a-z]|\s*\{[a-z]+\*?\})/i;
const TOO_MANY_COLUMNS = /(?<!\\end\s*\{)align(ed)?at(?!\*?\}\s*\{\s*\d{1,2}\s*\})/;

/** A formula as it was typed, as MathML. It throws the reason if the TeX is wrong, too large, or adds a link or style. */
export function renderFormula(formula: string, temml: typeof Temml): string {
  if (formula.length > TEX_LIMITS.characters)
    throw new Error(`it has more than ${TEX_LIMITS.characters.toLocaleString("en")} characters`);
  // To TeX a bare % starts a comment, but whoever types "$95%$" means per cent.
  const tex = removeSigns(formula).replace(/\\.|%/gs, (found) => (found === "%" ? "\\%" : found));
  const definesMacro = DEFINES_MACRO.test(tex);
  // A macro with arguments can double its input at every step, so it is refused.
  if (definesMacro && /#\d/.test(tex)) throw new Error("it defines a macro with arguments");
  if (HIDDEN_ENVIRONMENT.test(tex)) throw new Error("\\begin needs a name in braces");
  if (TOO_MANY_COLUMNS.test(tex)) throw new Error("alignat needs a number of columns below 100");
  const mathml = temml.renderToString(tex, {
    displayMode: /^(\$\$|\\\[)/.test(formula),
    // A formula within a line may then break after a sign such as + or =.
    wrap: "tex",
    throwOnError: true,
    trust: false,
    maxSize: [20, 200],
    ...(definesMacro && { maxExpand: TEX_LIMITS.expansionsWithOwnMacros }),
  });
  if (mathml.length > TEX_LIMITS.mathmlPerCharacter * (formula.length + 10))
    throw new Error("it comes out too large");
  return mathml;
}

const wantsFormulas = (env: unknown): boolean => Boolean((env as { maths?: boolean }).maths);

/**
 * A markdown-it plugin that keeps the * and _ in formulas and in products such as 3*4*5 from becoming emphasis. If
 * the parser's env has `maths`, each formula becomes a token of its own.
 */
export function keepMaths(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "formula", (state, silent) => {
    const text = readFormula(state.src, state.pos);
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
      const getLine = (line: number): string => state.getLines(line, line + 1, state.blkIndent, false).trim();
      if (!state.src.startsWith("$$", (state.bMarks[first] ?? 0) + (state.tShift[first] ?? 0))) return false;
      if (getLine(first) !== "$$") return false;
      let last = first + 1;
      while (last < limit && !state.isEmpty(last) && getLine(last) !== "$$") last += 1;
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
