import { quote } from "../../content/wording";
import { RowError } from "../import-error";
import { isPlaceholder, oneLine } from "./text";

const OUTSIDE_BRACKETS = String.raw`(?![^(\[]{0,200}[)\]])`;
const LIST_MARK = new RegExp(String.raw`[;|\n、；]${OUTSIDE_BRACKETS}`);
const CONJUNCTION = new RegExp(String.raw`(?:,? and |,? ?[&+/] ?)${OUTSIDE_BRACKETS}`, "i");
const COMMA = new RegExp(
  String.raw`[,،，]${OUTSIDE_BRACKETS}(?! ?(?:jr|sr|ph\.? ?d|m\.?d|[bm]\.?sc|mba|mbbs|iii?)\.?(?:,|$))`,
  "i",
);
const INSTITUTION = /\b(?:universi\w+|institute?|college|school|dept|department|professor|inc|ltd)\b/i;

const tidy = (parts: readonly string[]): string[] =>
  parts.map(oneLine).filter((part) => part !== "" && !isPlaceholder(part));

function splitAtCommas(text: string, isKnown: (name: string) => boolean): string[] {
  if (isKnown(text)) return [text];
  const parts = tidy(text.split(COMMA));
  const unknown = parts.filter((part) => !isKnown(part));
  // "Family, Given" and "Name, University" are one person each.
  const mayBeOnePerson =
    (parts.length === 2 &&
      unknown.length === 2 &&
      unknown.some((part) => /^\p{sc=Latin}+\.?$/u.test(part))) ||
    (parts.length > 1 && unknown.some((part) => INSTITUTION.test(part)));
  if (mayBeOnePerson) {
    throw new RowError(
      `${quote(text)} could be one speaker or several. Put ";" between speakers, or type one name without a comma.`,
    );
  }
  return parts;
}

/** The people in a cell. A name that `isKnown` is never split, and ";" overrules the comma. */
export function splitNames(cell: string, isKnown: (name: string) => boolean): string[] {
  return tidy(cell.split(LIST_MARK)).flatMap((item) => {
    if (isKnown(item)) return [item];
    const parts = tidy(item.split(CONJUNCTION));
    return /[;|]/.test(cell) ? parts : parts.flatMap((part) => splitAtCommas(part, isKnown));
  });
}
