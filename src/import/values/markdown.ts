import { isAllowedLink, isSitePath } from "../../lib/links";
import { referencesIn } from "../../content/markdown";
import { htmlToMarkdown } from "./html";

const INLINE_LINK = /!?\[([^[\]]*)\]\(\s*((?:[^()\s]|\([^()\s]*\))*)(?:\s+"[^"]*")?\s*\)/g;

// A path in somebody else's text is a path of their site, not of ours.
const isSafe = (target: string): boolean => isAllowedLink(target) && !isSitePath(target);

const hasUnsafeLink = (text: string): boolean =>
  referencesIn(text, "text").some(({ type, target }) => type === "image" || !isSafe(target));

function mendedLink(_: string, label: string, target: string): string {
  if (isSafe(target)) return `[${label || target}](${target})`;
  if (/^www\./i.test(target)) return `[${label || target}](https://${target})`;
  return /^(?:javascript|data|vbscript):|^$/i.test(target) || target === label
    ? label
    : `${label} (${target})`;
}

/** An abstract or a biography as Markdown that passes check: a picture becomes a link, a forbidden link text. */
export function safeMarkdown(source: string): string {
  const text = htmlToMarkdown(source);
  if (!hasUnsafeLink(text)) return text;
  const mended = text
    .replace(INLINE_LINK, mendedLink)
    .replace(/<(?!https?:|mailto:)(?=[a-z][\w+.-]+:)/gi, "\\<");
  return hasUnsafeLink(mended) ? mended.replace(/\\?([[<@:])/g, "\\$1").trim() : mended.trim();
}
