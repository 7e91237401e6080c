import { ENGLISH_WORDS } from "../model/words";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";

const placeholdersIn = (text = ""): string[] => text.match(/\{[^{}\s]+\}/g) ?? [];

/** A word keeps the {placeholders} of its English text, which the site fills in. */
export function checkWords(words: JsonFile<"words">, problems: ProblemList): void {
  for (const [key, text] of Object.entries(words.valid ?? {})) {
    if (text === undefined) continue;
    const english = ENGLISH_WORDS.get(key) ?? "";
    const isPlural = ENGLISH_WORDS.has(key.replace(/\.\w+$/, ".few"));
    const known = [...new Set([...placeholdersIn(english), ...(isPlural ? ["{count}"] : [])])];
    const unknown = placeholdersIn(text).filter((name) => !known.includes(name));
    // A plural form may spell its number out.
    const missing = known.filter((name) => !text.includes(name) && name !== "{count}");
    if (unknown.length > 0) {
      problems.error(words.locate(key), "unknown-placeholder", { key, names: unknown, english });
    } else if (missing.length > 0) {
      problems.warning(words.locate(key), "missing-placeholder", { key, names: missing, english });
    }
  }
}
