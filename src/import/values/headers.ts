import anyAscii from "any-ascii";
import { memoise } from "../../lib/util/memoise";
import type { ColumnRule } from "../lists/types";

const FILLER =
  /\b(?:what|which|is|are|please|enter|write|type in|provide|select|choose|your|you|do|the|of|(?:an?|d[aeu]|del|la)(?= \w)|full|current|currently|short|brief|optional|required|s)\b/g;

// Matches what to drop from a header: a question's number, or a hint in brackets. The bracket in "ID (student)" stays,
// since it changes the meaning.
const ASIDE = /^\d+[.)]|(?<=\S.*)(?<!^id *)(?:\(.*?\)|\[.*?\])/g;

/** "Name of your University (in full)" becomes "name university". */
export function headerWords(header: string): string {
  const words = anyAscii(header.split("\n")[0]?.slice(0, 300) ?? "")
    .replace(/([a-z])([A-Z])(?<!AoE)/g, "$1 $2")
    .toLowerCase()
    .replace(/\((date|time)\)/, " $1")
    .replace(ASIDE, " ")
    .replace(/[^a-z0-9#]+|#(?=\d)/g, " ");
  return (words.replace(FILLER, " ").trim() || words).replace(/ +/g, " ").trim();
}

/** Whether a header names e-mail addresses or phone numbers. Such a column is never imported, even on request. */
export const isPrivate = (header: string): boolean =>
  /\b(?:e ?mails?|mail|correo|courriel|(?:tele|cell)?phone|mobile|tel|whats ?app|contact (?:no|number))\b/.test(
    headerWords(header),
  );

const compileWholeMatch = memoise((pattern: string) => new RegExp(`^(?:${pattern})$`));

/** Which of a rule's patterns a header matches first, or -1. */
export const rankHeader = ({ headers }: ColumnRule, words: string): number =>
  headers.findIndex((pattern) => compileWholeMatch(pattern).test(words));
