import type { Versions } from "../../../changes/values";
import { cleanText } from "../../../content/read/clean-text";
import { validateTranslation } from "../../../import/translations/edits";
import type { Translatable } from "../../../import/translations/translatable";

/** A translation that is not saved yet. It keeps its original, in case that leaves the site. */
export type Typed = Versions<string> & { original: string };

/** What is typed and not saved, by the keys of the list. */
export type Work = Readonly<Record<string, Typed>>;

const isChange = ({ base, wanted }: Typed): boolean => cleanText(wanted) !== base;

export const listChanges = (work: Work): [key: string, typed: Typed][] =>
  Object.entries(work).filter(([, typed]) => isChange(typed));

/** A box that was typed in and emptied again must not hide what someone else has saved since. */
export function getTyped(work: Work, { key, translation }: Translatable): Typed | undefined {
  const typed = Object.hasOwn(work, key) ? work[key] : undefined;
  return typed && (isChange(typed) || typed.base === translation) ? typed : undefined;
}

/** Why what is typed for an item cannot be saved. */
export function findFault(work: Work, item: Translatable): string | undefined {
  const typed = getTyped(work, item);
  return typed && isChange(typed) ? validateTranslation(item, cleanText(typed.wanted)) : undefined;
}
