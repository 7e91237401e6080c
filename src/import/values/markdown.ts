import { isAllowedLink, isSitePath } from "../../lib/addresses/links";
import { findReferences } from "../../content/markdown";
import { CELL_GAP, htmlToMarkdown } from "./markup";
import { oneLine } from "./text";

const INLINE_LINK = /!?\[([^[\]]*)\]\(\s*((?:[^()\s]|\([^()\s]*\))*)(?:\s+"[^"]*")?\s*\)/g;

// A path in somebody else's text is a path of their site, not of ours.
const isSafe = (target: string): boolean => isAllowedLink(target) && !isSitePath(target);

const hasUnsafeLink = (text: string): boolean =>
  findReferences(text).some(({ type, target }) => type === "image" || !isSafe(target));

function fixLink(_: string, label: string, target: string): string {
  if (isSafe(target)) return `[${label || target}](${target})`;
  if (/^www\./i.test(target)) return `[${label || target}](https://${target})`;
  return /^(?:javascript|data|vbscript):|^$/i.test(target) || target === label
    ? label
    : `${label} (${target})`;
}

const isTableRule = (line = ""): boolean =>
  line.includes("|") && line.includes("-") && /^[ |:-]+$/.test(line);

const bold = (text: string): string => `**${text.replaceAll("**", "").trim()}**`;

const tableRow = (line: string): string =>
  line
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(CELL_GAP);

/**
 * Turns Markdown's headings into bold lines and its tables into plain rows, since an abstract or a biography cannot
 * show them.
 */
function flattenHeadingsAndTables(text: string): string {
  const lines = text.split("\n");
  let inCode = false;
  let inTable = false;
  return lines
    .flatMap((line, at) => {
      const next = lines[at + 1] ?? "";
      if (/^ *(?:```|~~~)/.test(line)) inCode = !inCode;
      if (inCode) return line;
      inTable = line.includes("|") && (inTable || isTableRule(next));
      if (inTable) return isTableRule(line) ? [] : isTableRule(next) ? bold(tableRow(line)) : tableRow(line);
      if (/^#{1,6} +\S/.test(line)) return bold(line.replace(/^#+| #+$/g, ""));
      const isUnderline = (each: string): boolean => /^(?:={3,}|-{3,})$/.test(each);
      if (isUnderline(line) && lines[at - 1]) return [];
      return line && line.length < 100 && isUnderline(next) ? bold(line) : line;
    })
    .join("\n");
}

/**
 * Converts an abstract or a biography to Markdown that passes the check. A picture becomes a link, and a forbidden
 * link becomes plain text.
 */
export function safeMarkdown(source: string): string {
  const text = flattenHeadingsAndTables(htmlToMarkdown(source));
  if (!hasUnsafeLink(text)) return text;
  const fixed = text.replace(INLINE_LINK, fixLink).replace(/<(?!https?:|mailto:)(?=[a-z][\w+.-]+:)/gi, "\\<");
  return hasUnsafeLink(fixed) ? fixed.replace(/\\?([[<@:])/g, "\\$1").trim() : fixed.trim();
}

/**
 * Joins several texts. One that a later text starts with is dropped, since a description often repeats the abstract.
 */
export function joinTexts(texts: readonly string[]): string | undefined {
  const isRepeated = (text: string, at: number): boolean =>
    texts.slice(at + 1).some((later) => oneLine(later).startsWith(oneLine(text)));
  return texts.filter((text, at) => text && !isRepeated(text, at)).join("\n\n") || undefined;
}
