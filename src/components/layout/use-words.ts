import { withPrefix } from "gatsby";
import { useCallback, useMemo } from "react";
import { localiseLink } from "../../lib/addresses/languages";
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

function useLocalAddress(): (path: string) => string {
  const { languages } = useLayoutData();
  return useCallback((path) => withPrefix(languages ? localiseLink(path, languages) : path), [languages]);
}

/**
 * Returns the function that turns a path of the site into an address, with the site's prefix and the page's language.
 * A site in one language is built with ONE_LANGUAGE, so that its visitors download no code for others.
 */
export const useAddress = process.env.ONE_LANGUAGE ? (): typeof withPrefix => withPrefix : useLocalAddress;
