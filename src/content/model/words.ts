import * as z from "zod";
import { WORDS } from "../../lib/words";
import { code } from "./fields";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** Each key that words.json may give, with its English text. Other languages have more plural forms than English. */
export const ENGLISH_WORDS: ReadonlyMap<string, string> = new Map([
  ...Object.entries<string>(WORDS).flatMap(([key, english]) =>
    (key.endsWith(".other") ? PLURAL_FORMS.map((form) => key.replace(/other$/, form)) : [key]).map(
      (each) => [each, english] as const,
    ),
  ),
  ...Object.entries<string>(WORDS),
]);

export const wordsSchema = z.object(
  Object.fromEntries([...ENGLISH_WORDS].map(([key, english]) => [key, code(english).optional()])),
);
