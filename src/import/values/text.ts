import { stripVTControlCharacters } from "node:util";

/** Drops what nobody can see. The zero-width joiners stay: Bengali, Persian and emoji need them. */
export function cleanText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/gu, "")
    .normalize("NFC")
    .trim();
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Equal for two spellings that differ only in case, spacing or the shape of a quote or dash. */
export function textKey(text: string): string {
  return oneLine(cleanText(text).normalize("NFKC"))
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/ ?(\p{P}) ?/gu, "$1");
}

/** What people type where they have no answer yet. */
export const isPlaceholder = (text: string): boolean =>
  /^(?:[\p{Pd}?.]+|n\/a|tb[acd]|to be (?:announced|confirmed|decided))$/iu.test(text);
