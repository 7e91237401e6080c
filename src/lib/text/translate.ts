import { localiseDigits } from "../time/dates";
import type { WORDS } from "../words";

type WithoutPluralForm<Key> = Key extends `${infer Stem}.${Intl.LDMLPluralRule}` ? Stem : Key;

/** A key of the site's words. One that counts something is named without its ".one" or ".other". */
export type WordKey = WithoutPluralForm<keyof typeof WORDS>;

export type Words = Readonly<Record<string, string>>;

/** Gives the text of a key with each {name} filled in. `count` also chooses the plural form. */
export type Translate = (key: WordKey, values?: Readonly<Record<string, string | number>>) => string;

export const isEnglish = (language: string): boolean => /^en(-|$)/i.test(language);

/** A value that is a number is written in `digits`, the language's own from zero to nine. */
export function createTranslate(words: Words, language: string, digits = ""): Translate {
  let plurals: Intl.PluralRules | undefined;
  function choosePluralForm(count: number): string {
    // The first use of `Intl` stalls a slow phone, so English plurals are chosen without it.
    if (isEnglish(language)) return count === 1 ? "one" : "other";
    return (plurals ??= new Intl.PluralRules(language)).select(count);
  }

  return (key, values = {}) => {
    const text =
      words[key] ?? words[`${key}.${choosePluralForm(Number(values.count))}`] ?? words[`${key}.other`] ?? key;
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? localiseDigits(value, digits) : value;
    });
  };
}
