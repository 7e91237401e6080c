import * as z from "zod";
import { WORDS } from "../../lib/words";
import { code } from "./fields";

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

const PLURAL_ENDING = new RegExp(`\\.(${PLURAL_FORMS.join("|")})$`);

/** "papers.count.few" gives "papers.count.other", the form that every counted phrase has. Any other key stays. */
export const toOtherForm = (key: string): string => key.replace(PLURAL_ENDING, ".other");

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
