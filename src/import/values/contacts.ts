import { type Doubt, either } from "../import-error";

const AT = String.raw`(?:\\?@| ?[[({]at[\])}] ?)`;
const DOT = String.raw`(?:\.| ?[[({]dot[\])}] ?)`;
// "@ada@example.social" is a handle, and after a slash the text is part of a web address.
const EMAIL = String.raw`(?<![\p{L}\d_.+@/-])(?:mailto:)?[\p{L}\d_.+'-]{1,64}${AT}(?:[\p{L}\d-]{1,63}${DOT}){1,6}[a-z]{2,24}\b`;

const digits = (least: number, most: number): string =>
  String.raw`(?:[ ().\p{Pd}]{0,2}\p{Nd}){${least},${most}}`;
const PHONE_WORD = String.raw`\b(?:tel(?:[eé]fono|efone|efon|ephone)?|phone|mobile|cell|whats ?app|call(?: \p{L}+)?)\b\.?(?: (?:number|no\.?|is|at|on))*:? ?`;
// A bare run of digits may be a year, a sum or an ISBN, so a phone number needs a sign of being one.
const PHONE = String.raw`(?:${PHONE_WORD}(?! ?(?:19|20)\d\d\p{Pd}(?:19|20)\d\d\b)\+?${digits(7, 15)}|(?<![\p{L}\p{Nd}/=.,_+-])(?:${[
  String.raw`\(?\+\p{Nd}${digits(8, 14)}`,
  String.raw`\(?[0০](?!000|\d\.\d\d\.)\p{Nd}${digits(8, 11)}`,
  String.raw`(?:\(\d{2,3}\) ?\d{3,5}[ .-]|\d{3}[.-]\d{3}[.-])\d{4}`,
].join("|")}))(?![\p{L}\p{Nd}]|[.-]\d)`;

const CONTACT = new RegExp(String.raw`\]\((?:mailto|tel):[^()]{1,300}\)|${EMAIL}|${PHONE}`, "giu");

/** Stands for a contact while the words round it are tidied. Unicode keeps it out of real text. */
const GAP = "\uFDD2";
const IN_BRACKETS = new RegExp(String.raw` ?[(<[](?:[\p{L}-]{1,12}: )?${GAP}(?:[ ,;/]+${GAP})*[)>\]]`, "gu");
const INVITATION = /contact|kontakt|reach|mail|write|call|phone|correo|courriel|contato|escr[ie]|^\P{L}*$/iu;

/** "Write to ada@example.org." goes whole. A sentence that says more keeps its other words. */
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
  const doubt = either(
    "contact",
    contacts.join(),
    "A text has an e-mail address or a phone number in it. Should that be published?",
    ["publish", "Yes, publish it"],
    ["out", "No, take it out"],
    false,
  );
  const lead = text.slice(0, text.search(CONTACT)).slice(-60);
  return settle(doubt, `${lead}[…]`) ? text : removeContacts(text);
}
