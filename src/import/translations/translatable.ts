import type { JsonPath } from "../../content/read/json-path";

export interface Phrase {
  /** Its key in the file of words. Each plural form has its own. */
  key: string;
  /** What a translator must know about its numbers and its {placeholders}. */
  hint: string;
  /** The placeholders that a translation must have, and those that it may have. */
  needed: string[];
  allowed: string[];
}

/** A text of the content, a whole page or a phrase of the site's own, with its translation into one language. */
export interface Translatable {
  /** A text's or page's changes with the original, so what was typed for one version is never saved for another. */
  key: string;
  /** A page's starts with its title, as "# Title". */
  original: string;
  /** It is "" if there is none that is up to date. */
  translation: string;
  /** The translation of an earlier version. A text has that version's `original`, and a page only its `hash`. */
  former?: { original?: string; hash?: string; translation: string };
  /** Only one of the site's own words has this. */
  phrase?: Phrase;
  isMarkdown: boolean;
  /** It needs no translation, as a name does not. */
  isOptional: boolean;
  /** The first place where it stands. A page has no path. */
  file: string;
  path?: JsonPath;
  /** The editions in which it stands. It has `undefined` for what belongs to the whole site. */
  years: (number | undefined)[];
  /** Such as "Schedule 2030". */
  part: string;
  /** Such as "Schedule 2030 › Crop Doctor › Room". */
  where: string;
}
