import { type Doubt, createYesNoDoubt } from "../import-error";

const AT = String.raw`(?:\\?@| ?[[({]at[\])}] ?)`;
const DOT = String.raw`(?:\.| ?[[({]dot[\])}] ?)`;
// Chinese and Japanese put no space before an address, so their letters must not count as part of it.
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}`;
// "@ada@example.social" is a handle, "mAP@0.5" a measure, and after a slash the text is part of a web address.
const EMAIL = String.raw`(?<![${LETTER}\d_.+@/-])(?:mailto:)?[${LETTER}\d_.+'-]{1,64}${AT}(?!(?:\d\d?|k)\.)(?:[\p{L}\d-]{1,63}${DOT}){1,6}[a-z]{2,24}\b`;

const digits = (least: number, most: number, separators = ""): string =>
  String.raw`(?:[ ().\p{Pd}${separators}]{0,2}\p{Nd}){${least},${most}}`;
const PHONE_WORDS = [
  "tel(?:[eé]fono|efone|efon|[eé]phone)?|(?:cell ?)?phone|mob(?:ile?)?|m[oó]vil|celular|whats ?app|тел(?:ефон)?",
  String.raw`call(?: \p{L}+)?|(?:reach|contact|text) (?:me|us|her|him|them)`,
  // These have other meanings, as in the journal "Cell 2019", so they count only as a label.
  "(?:cell|ph|contact)(?=:| number| no)",
].join("|");
const PHONE_WORD = String.raw`(?:(?<![${LETTER}])(?:${PHONE_WORDS})|电话|電話|手机|ফোন|মোবাইল)\.?(?: (?:number|no\.?|is|at|on))*[:：]? ?`;
const YEARS = String.raw`(?:19|20)\d\d\p{Pd}(?:19|20)\d\d\b`;
const DATE = String.raw`\d\d[./-]\d\d[./-](?:19|20)\d\d\b`;
// A bare run of digits may be a year, a sum or an ISBN, so a phone number needs a sign of being one.
const PHONE = String.raw`(?:${PHONE_WORD}(?! ?(?:${YEARS}|${DATE}))\+?${digits(7, 15, "/")}|(?:https?://)?wa\.me/\d{7,15}|(?<![${LETTER}\p{Nd}/=.,_+-])(?:${[
  String.raw`\(?\+\p{Nd}(?! 000 000)${digits(8, 14)}`,
  String.raw`(?!${DATE})\(?[0০](?!000|\d\.\d\d\.)\p{Nd}${digits(8, 11)}`,
  String.raw`(?:\(\d{2,3}\) ?\d{3,5}[ .-]|\d{3}[.-]\d{3}[.-])\d{4}`,
].join("|")}))(?![${LETTER}\p{Nd}]|[.-]\d)`;

const CONTACT = new RegExp(String.raw`\]\((?:mailto|tel):[^()]{1,300}\)|${EMAIL}|${PHONE}`, "giu");

/** A temporary marker for a removed address or number. It is a Unicode noncharacter, so no real text has it. */
const GAP = "\uFDD2";
const IN_BRACKETS = new RegExp(String.raw` ?[(<[](?:[\p{L}-]{1,12}: )?${GAP}(?:[ ,;/]+${GAP})*[)>\]]`, "gu");
const INVITATION =
  /\b(?:contact|kontakt|reach|e?mail|write\b|call\b|(?:tele)?phone\b|correo|courriel|contato|escr[ií]b|escrev)|^\P{L}*$/iu;

/**
 * Removes addresses and numbers from a text. A short sentence like "Write to ada@example.org." is removed whole, and a
 * longer one keeps its other words.
 */
function removeContacts(text: string): string {
  const sentences = text
    .replace(/\[([^[\]]{0,300})\]\((?:mailto|tel):[^()]{1,300}\)/gi, (_, label: string) =>
      label.search(CONTACT) < 0 ? `${label} (${GAP})` : GAP,
    )
    .replace(CONTACT, GAP)
    .replace(IN_BRACKETS, "")
    .split(/(?<=[.!?] |\n)/);
  const isInvitation = (sentence: string): boolean =>
    sentence.includes(GAP) && sentence.split(" ").length <= 12 && INVITATION.test(sentence);
  return sentences
    .map((sentence) =>
      isInvitation(sentence) ? sentence.replace(/[^\n]/g, "") : sentence.replaceAll(GAP, "…"),
    )
    .join("")
    .replace(/ (?=\n)|\n(?=\n\n)/g, "")
    .trim();
}

/** A biography or other prose without its e-mail addresses and phone numbers, unless an answer wants them published. */
export function guardContacts(
  text: string,
  settle: (doubt: Doubt<boolean>, shown: string) => boolean | undefined,
): string {
  const contacts = text.match(CONTACT);
  if (!contacts) return text;
  const doubt = createYesNoDoubt(
    "contact",
    contacts.join(),
    "A text has an e-mail address or a phone number in it. Should that be published?",
    ["publish", "Yes, publish it"],
    ["out", "No, take it out"],
    false,
  );
  const lead = text.slice(0, text.search(CONTACT)).slice(-60);
  const cleaned = removeContacts(text);
  return settle(doubt.markPrivate("publish", "out", cleaned || "…"), `${lead}[…]`) ? text : cleaned;
}
