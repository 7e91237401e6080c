import { useMemo } from "react";
import { createDateFormats, type DateFormats } from "../../lib/time/date-formats";
import { createTranslate, type Translate, type Words } from "../../lib/text/translate";
import { useLayoutData } from "./layout-data";

/** Returns the function that translates the site's interface texts, with the overrides from words.json. */
export function useWords(): Translate {
  const { words, language, dateNames } = useLayoutData().locale;
  return useMemo(
    () => createTranslate(words as Words, language, dateNames.digits),
    [words, language, dateNames],
  );
}

/** Dates, times and durations in the site's language. */
export function useDates(): DateFormats {
  const { dateNames } = useLayoutData().locale;
  const t = useWords();
  return useMemo(() => createDateFormats(dateNames, t), [dateNames, t]);
}
