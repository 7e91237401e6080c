import { toPlainAscii } from "./text";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A language is recognised by its name in each of these languages, and by its own name for itself. */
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
    [...namers, createNamer(code)].map((namer) => [toPlainAscii(namer.of(code) ?? code), code] as const),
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
  const typed = toPlainAscii(text.slice(0, 60)).replace(/ ?\(.*\)$/, "");
  const [, base = typed, variant = ""] = /^([a-z]{2,3})[_-]([a-z]+)$/.exec(typed) ?? [];
  const code = codes.get(base) ?? (base === "fil" ? base : undefined);
  return code && /^(?:[a-z]{2}|han[st])$/.test(variant)
    ? Intl.getCanonicalLocales(`${code}-${variant}`)[0]
    : code;
}
