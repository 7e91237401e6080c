// Problems with a site's other languages.
import type { SourceLocation } from "../location";
import { joinWords, quote } from "../wording";
import type { Catalogue } from "./vocabulary";

export const TRANSLATION_MESSAGES = {
  "language-not-listed": ({ code, name, isMain }: { code: string; name: string; isMain: boolean }, say) =>
    isMain
      ? [
          `${name} is the site's main language, so this translation is not published.`,
          `Take ".${code}" out of the name of a page that should be published. Otherwise remove the file.`,
        ]
      : [
          `This is in ${name}, which is not among the site's ${say.field("languages", "site.json")}, so it is not published.`,
          `Add ${quote(code)} to ${say.field("languages", "site.json")} in ${say.file("site.json")}, or remove the file.`,
        ],
  "unknown-language": ({ code, guess }: { code: string; guess?: string }) => [
    `${quote(code)} is not the code of a known language.`,
    guess
      ? `It is a country's. Did you mean ${quote(guess)}?`
      : 'Use a code such as "es" for Spanish or "ja" for Japanese.',
  ],
  "misplaced-translations": ({ name, file }: { name: string; file: string }) => [
    `${quote(name)} is not read here, so nothing in it is translated.`,
    `Save it as ${file}, from the top of the content folder.`,
  ],
  "second-translation-file": ({ other }: { other: string }, say) => [
    `This is a second file for what ${say.file(other)} translates.`,
    "Move what you want to keep into one of the two, and remove the other.",
  ],
  "translation-without-page": ({ original }: { original: string }, say) => [
    `This translates ${say.file(original)}, which is not there, so it is not published.`,
    "Give it the name of the page that it translates, or remove it.",
  ],
  "outdated-translation": ({ original, version }: { original: string; version: string }, say) => [
    `${say.file(original)} has changed since it was translated, so it shows in the main language.`,
    `Bring this translation up to date, and then set ${quote("original")} at its top to ${quote(version)}.`,
  ],
  "translated-twice": ({ text, other }: { text: string; other: SourceLocation }, say) => [
    `${quote(text)} has another translation ${say.place(other)}.`,
    "Remove one of the two.",
  ],
  "same-translation": ({ texts, translation }: { texts: string[]; translation: string }) => [
    `${joinWords(texts.map(quote))} would both read ${quote(translation)}, and be shown as one.`,
    "Give each a translation of its own.",
  ],
  "displaced-language": ({ path, code, base }: { path: string; code: string; base: string }) => [
    `${path} keeps its address, so the site in ${quote(code)} is at ${base}/ instead.`,
    `To free the address, move that page. A page's translation stands beside it, as "faq.${code}.md" beside "faq.md".`,
  ],
} satisfies Catalogue;
