import { congressWords } from "./congress";
import { pagesWords } from "./pages";
import { scheduleWords } from "./schedule";
import { shellWords } from "./shell";

/** The site's own words. A words.json in the content folder overrides any of them, by key. */
export const WORDS = { ...shellWords, ...scheduleWords, ...pagesWords, ...congressWords } as const;
