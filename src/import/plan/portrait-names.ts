import anyAscii from "any-ascii";
import { baseName } from "../../content/read/file-names";
import { groupBy } from "../../lib/util/group-by";

export interface Person {
  id?: string;
  name: string;
}

const LONGEST_NAME = 6;

const wordsOf = (text: string): string[] =>
  anyAscii(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .toLowerCase()
    .replace(/['`]/g, "")
    .split(/[^a-z]+/)
    .filter((word) => word && !/^(?:dr|prof|professor)$/.test(word));

/** The same for "Ada Example" and "Example_Ada". */
const keyOf = (words: readonly string[]): string => words.toSorted().join(" ");

/**
 * Gives the people whom a file's name may mean: those whose whole name stands in it, as in a form's upload
 * "IMG_2041 - Ada Example.jpg", or whose id it is. The longest name wins.
 */
export function peopleFinder<T extends Person>(people: readonly T[]): (fileName: string) => T[] {
  const byName = groupBy(people, ({ name }) => keyOf(wordsOf(name)) || undefined);
  const byJoinedName = groupBy(people, ({ name }) => wordsOf(name).join("") || undefined);
  const byId = groupBy(people, ({ id }) => id?.toLowerCase());
  return (fileName) => {
    const stem = baseName(fileName).replace(/\.[^.]*$/, "");
    const named = byId.get(stem.toLowerCase());
    if (named) return named;
    const words = wordsOf(stem);
    const parts = stem.split(" - ").map(wordsOf);
    for (let length = Math.min(words.length, LONGEST_NAME); length > 1; length--) {
      const runs = words.slice(length - 1).map((_, at) => keyOf(words.slice(at, at + length)));
      const found = [...new Set(runs)].flatMap((key) => byName.get(key) ?? []);
      if (found.length > 0) return found;
    }
    // A name of one word must be all of the file's name, or all that follows the dash.
    return parts.flatMap((part) => byJoinedName.get(part.join("")) ?? []);
  };
}
