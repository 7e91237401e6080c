import type { WORDS } from "./words";

type WithoutPluralForm<Key> = Key extends `${infer Stem}.${Intl.LDMLPluralRule}` ? Stem : Key;

/** A key of the site's words. One that counts something is named without its ".one" or ".other". */
export type WordKey = WithoutPluralForm<keyof typeof WORDS>;

export type Words = Readonly<Record<string, string>>;

/** Gives the text of a key with each {name} filled in. `count` also chooses the plural form. */
export type Translate = (key: WordKey, values?: Readonly<Record<string, string | number>>) => string;

export function createTranslate(words: Words, language: string): Translate {
  let plurals: Intl.PluralRules | undefined;
  const pluralForm = (count: unknown): string =>
    (plurals ??= new Intl.PluralRules(language)).select(Number(count));

  return (key, values = {}) => {
    const text = words[key] ?? words[`${key}.${pluralForm(values.count)}`] ?? words[`${key}.other`] ?? key;
    return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
  };
}
