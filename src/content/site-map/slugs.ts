import { fold } from "../../lib/search/fold-text";
import { getStarCode } from "../../lib/programme/stars";

const LONGEST_SLUG = 60;

/** Makes a unique slug for each text. A slug that would equal an earlier one, ignoring case, gets a suffix. */
function uniqueSlugs(texts: readonly string[], spell: (text: string) => string): Map<string, string> {
  const slugs = new Map<string, string>();
  const taken = new Set<string>();
  for (const text of new Set(texts)) {
    const words = spell(text)
      .normalize()
      .replace(/[^\p{L}\p{M}\p{N}_-]+/gu, " ")
      .trim();
    let slug = [...words.replace(/[ -]* [ -]*/g, "-")].slice(0, LONGEST_SLUG).join("") || getStarCode(text);
    while (taken.has(slug.toLowerCase())) slug += `-${getStarCode(text)}`;
    slugs.set(text, slug);
    taken.add(slug.toLowerCase());
  }
  return slugs;
}

/** A paper's id may be any text. Most are numbers, and stand in the address as they are. */
export const paperSlugs = (ids: readonly string[]): Map<string, string> => uniqueSlugs(ids, (id) => id);

/** "Sala Pública 2" gives "sala-publica-2". */
export const roomSlugs = (rooms: readonly string[]): Map<string, string> => uniqueSlugs(rooms, fold);
