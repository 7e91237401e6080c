import { plainTyping } from "./text";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** The languages in which a sheet may name another, beside that language itself. */
const NAMED_IN = ["en", "es", "fr", "de", "pt"];

let codes: Map<string, string> | undefined;

/** Each language's two-letter code, by that code and by its names. */
function listLanguageCodes(): Map<string, string> {
  const createNamer = (language: string): Intl.DisplayNames =>
    new Intl.DisplayNames(language, { type: "language", fallback: "none" });
  const namers = NAMED_IN.map(createNamer);
  const known = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
    (code) => namers[0]?.of(code) && Intl.getCanonicalLocales(code)[0] === code,
  );
  const names = known.flatMap((code) =>
    [...namers, createNamer(code)].map((namer) => [plainTyping(namer.of(code) ?? code), code] as const),
  );
  return new Map([
    ...names,
    ["bengali", "bn"],
    ["bangla", "bn"],
    ["mandarin", "zh"],
    ["farsi", "fa"],
    ["filipino", "fil"],
    ...known.map((code) => [code, code] as const),
  ]);
}

/** The code for "German", "Deutsch", "DE" or "pt_BR". pretalx's "de-formal" is German too. */
export function findLanguage(text: string): string | undefined {
  codes ??= listLanguageCodes();
  const typed = plainTyping(text.slice(0, 60)).replace(/ ?\(.*\)$/, "");
  const [, base = typed, variant = ""] = /^([a-z]{2,3})[_-]([a-z]+)$/.exec(typed) ?? [];
  const code = codes.get(base) ?? (base === "fil" ? base : undefined);
  return code && /^(?:[a-z]{2}|han[st])$/.test(variant)
    ? Intl.getCanonicalLocales(`${code}-${variant}`)[0]
    : code;
}
