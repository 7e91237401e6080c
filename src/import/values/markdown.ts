import { isAllowedLink, isSitePath } from "../../lib/addresses/links";
import { findReferences } from "../../content/markdown";
import { CELL_GAP, htmlToMarkdown } from "./html";
import { oneLine } from "./text";

const INLINE_LINK = /!?\[([^[\]]*)\]\(\s*((?:[^()\s]|\([^()\s]*\))*)(?:\s+"[^"]*")?\s*\)/g;

// A path in somebody else's text is a path of their site, not of ours.
const isSafe = (target: string): boolean => isAllowedLink(target) && !isSitePath(target);

const hasUnsafeLink = (text: string): boolean =>
  findReferences(text).some(({ type, target }) => type === "image" || !isSafe(target));

function mendedLink(_: string, label: string, target: string): string {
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

/** Markdown's headings and tables, which a text of a JSON file would show as typed, as bold lines and plain rows. */
function withoutHeadingsAndTables(text: string): string {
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

/** An abstract or a biography as Markdown that passes check: a picture becomes a link, a forbidden link text. */
export function safeMarkdown(source: string): string {
  const text = withoutHeadingsAndTables(htmlToMarkdown(source));
  if (!hasUnsafeLink(text)) return text;
  const mended = text
    .replace(INLINE_LINK, mendedLink)
    .replace(/<(?!https?:|mailto:)(?=[a-z][\w+.-]+:)/gi, "\\<");
  return hasUnsafeLink(mended) ? mended.replace(/\\?([[<@:])/g, "\\$1").trim() : mended.trim();
}

/** Several texts as one. A description often begins with the abstract over again. */
export function joinTexts(texts: readonly string[]): string | undefined {
  const isRepeated = (text: string, at: number): boolean =>
    texts.slice(at + 1).some((later) => oneLine(later).startsWith(oneLine(text)));
  return texts.filter((text, at) => text && !isRepeated(text, at)).join("\n\n") || undefined;
}
