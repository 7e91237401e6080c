// Problems with the text of a JSON file or a page, and with one field by itself.
import { isDate } from "../../lib/time/moment";
import { LIMITS } from "../limits";
import type { Notice } from "../markdown/types";
import { count, didYouMean, joinWords, quote } from "../wording";
import type { Catalogue, NoValues, Vocabulary, Wording } from "./vocabulary";

/** What a value is: a field, an entry of a list, or the whole file. */
export interface ValueName {
  key?: string;
  isEntry?: boolean;
}

/** A value as it was typed, with the words for it if it is a list or a group. */
export type TypedValue = ValueName & { shown: string };

const MOST_KEYS_LISTED = 30;

const TYPES: Record<string, Wording> = {
  string: ["a text", "Write it as a text in double quotes."],
  number: ["a whole number", "Write it in digits alone, like 45."],
  int: ["a whole number", "Write it in digits alone, like 45."],
  boolean: ["true or false", "Write true or false."],
  array: ["a list", "Put it between [ and ], with commas between the entries."],
  object: ["a group of fields", 'Write it like { "name": "value" }.'],
};

function nameValue({ key, isEntry }: ValueName, say: Vocabulary): string {
  if (key === undefined) return isEntry ? "This entry" : "This file";
  return isEntry ? `An entry of ${say.field(key)}` : say.field(key);
}

const mustBe = (value: TypedValue, expected: string, say: Vocabulary): string =>
  `${nameValue(value, say)} is ${value.shown}, but must be ${expected}.`;

function wordNotice(notice: Notice): Wording {
  const typed = quote(notice.text);
  switch (notice.type) {
    case "html":
      return [
        `The HTML ${typed} is left out, since a page holds no script, style or form.`,
        'Remove it. Styles go in style.css, a statistics script in "analytics", and a form in an <iframe>.',
      ];
    case "attributes":
      return [`The style and event handlers of ${typed} are left out.`, "Remove them."];
    case "remote-picture":
      return [
        `The picture ${typed} is left out, since a visit asks nothing of another site.`,
        "Put the picture beside this file.",
      ];
    case "template":
      return [
        `${typed} is a command for another site generator, and is shown as text.`,
        "Type what it stood for.",
      ];
    case "open-comment":
      return ["This comment is never closed, so all that follows it is left out.", 'End it, as with "-->".'];
    case "draft":
      return [
        `${typed} is not read, so this page is published.`,
        "Remove that line, or move the file out of the content folder.",
      ];
  }
}

export const FIELD_MESSAGES = {
  // A broken JSON text is fixed as text in the editor too, so syntax-wording.ts words it for both.
  "json-syntax": ({ wording }: { wording: Wording }) => wording,
  "json-too-deep": (_: NoValues) => [
    `Brackets are nested more than ${LIMITS.nesting} deep here, which is the limit.`,
    "Check that each [ and { before this is closed.",
  ],
  "list-too-long": ({ length }: { length: number }) => [
    `This list has ${count(length, "entry", "entries")}; the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    "Shorten it.",
  ],
  "key-twice": ({ key }: { key: string }) => [
    `${quote(key)} is given twice in one entry.`,
    "Keep one. If a new entry starts here, put }, { before it.",
  ],
  "misspelt-key": ({ key, guess }: { key: string; guess: string }) => [
    `${quote(key)} is not a known field.`,
    didYouMean(guess, "Remove it."),
  ],
  // The value is never repeated, since a report can end up in a public log.
  "contact-key": ({ key }: { key: string }) => [
    `${quote(key)} looks like an e-mail or phone field. The site leaves it out, but the repository itself may be public.`,
    "Remove it from this file.",
  ],
  "unknown-key": ({ key, known }: { key: string; known: readonly string[] }) => [
    `${quote(key)} is not a known field, so the site leaves it out.`,
    known.length > MOST_KEYS_LISTED
      ? "Remove it, or look its name up in the content reference."
      : `Remove it, or use one of ${joinWords(known.map(quote), "or")}.`,
  ],
  "missing-value": (value: ValueName, say) => [
    `${nameValue(value, say)} is missing.`,
    `Add ${say.field(value.key ?? "")} to this entry.`,
  ],
  "empty-value": (value: ValueName, say) => [
    `${nameValue(value, say)} is empty.`,
    value.isEntry ? "Fill it in or remove it." : "Fill it in; it is required.",
  ],
  "wrong-type": (value: TypedValue & { expected: string }, say) => {
    const [name, fix] = TYPES[value.expected] ?? [value.expected, "Correct it."];
    return [mustBe(value, name, say), fix];
  },
  "too-small": (value: TypedValue & { minimum: number }, say) => [
    mustBe(value, `at least ${value.minimum}`, say),
    "Correct it.",
  ],
  "too-large": (value: TypedValue & { maximum: number }, say) => [
    mustBe(value, `at most ${value.maximum}`, say),
    "Correct it.",
  ],
  "too-long": (value: TypedValue & { maximum: number }, say) => [
    mustBe(value, `at most ${value.maximum} characters long`, say),
    "Shorten it.",
  ],
  "not-an-option": (value: TypedValue & { options: string[]; guess?: string }, say) => [
    mustBe(value, joinWords(value.options.map(quote), "or"), say),
    didYouMean(value.guess, "Correct it or leave it out."),
  ],
  "bad-id": (value: TypedValue & { expected: string }, say) => [
    `${nameValue(value, say)} is ${value.shown}, but may hold ${value.expected}.`,
    'Put "-" in place of anything else.',
  ],
  "wrong-form": (value: TypedValue & { expected: string; guess?: string; day?: string }, say) =>
    value.day && !isDate(value.day)
      ? [
          `${nameValue(value, say)} is ${value.shown}, but the calendar has no such day.`,
          "Write year-month-day.",
        ]
      : [mustBe(value, value.expected, say), didYouMean(value.guess, "Write it in that form.")],
  "garbled-text": ({ key }: { key: string }, say) => [
    `${say.field(key)} holds letters that were garbled when the text was saved or copied.`,
    "Type them again.",
  ],
  "email-in-field": ({ key }: { key: string }, say) => [
    `${say.field(key)} is an e-mail address, and would be published.`,
    "Check that it is in the right field, or remove it.",
  ],
  "markdown-limit": ({ message, fix }: { message: string; fix: string }) => [message, fix],
  "markdown-notice": ({ notice, others }: { notice: Notice; others: number }) => {
    const [message, fix] = wordNotice(notice);
    return [others > 0 ? `${message} The page has ${count(others, "more", "more")} like it.` : message, fix];
  },
  "page-without-title": (_: NoValues) => [
    "This page has no heading to be its title.",
    'Start it with a line like "# Code of conduct", with a space after the #.',
  ],
  "bad-page-language": ({ lang }: { lang: string }) => [
    `"lang" is ${quote(lang)}, which is not the code of a language, so it is left out.`,
    'Write it like "es" or "pt-BR".',
  ],
  "post-waiting": ({ date }: { date: string }) => [
    `This post is left out until the site is built on or after ${date}.`,
    "To publish it now, change the date in its name.",
  ],
  "maths-off": ({ formula }: { formula: string }, say) => [
    `${quote(formula)} looks like TeX, and is shown as it was typed.`,
    `To have it typeset, set ${say.field("maths", "site.json")} to true in ${say.file("site.json")}. To keep it as it is, set it to false.`,
  ],
  "bad-formula": ({ formula, reason }: { formula: string; reason: string }) => [
    `${quote(formula)} cannot be typeset (${reason}), so it is shown as it was typed.`,
    "Correct the formula.",
  ],
} satisfies Catalogue;
