import { useMemo } from "react";
import { createTranslate, type Translate, type Words } from "../../lib/translate";
import { useLayoutData } from "./layout-data";

/** The site's own words, as words.json and the language leave them. */
export function useWords(): Translate {
  const { words, language } = useLayoutData();
  return useMemo(() => createTranslate(words as Words, language), [words, language]);
}
