import anyAscii from "any-ascii";
import type { MatchingRules } from "../lists/types";
import { MAX_ID_LENGTH } from "../../content/model/fields";

// An id becomes a folder, and Windows cannot make folders of these names.
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

function shortenSlug(slug: string, length: number): string {
  if (slug.length <= length) return slug;
  const wordEnd = slug.lastIndexOf("-", length);
  return slug.slice(0, wordEnd > length / 2 ? wordEnd : length).replace(/-$/, "");
}

export function slugify(text: string): string {
  const ascii = anyAscii(text.normalize("NFC").replace(/\p{sc=Han}/gu, " $& "))
    .toLowerCase()
    .replace(/['`]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
  return shortenSlug(ascii, MAX_ID_LENGTH);
}

export type IdMaker = (text: string) => string;

/** Makes readable ids that differ from `taken` and from each other, whatever their case. */
export function readableIds(taken: readonly string[], fallback: string): IdMaker {
  const used = new Set(taken.map((id) => id.toLowerCase()));
  const lastNumber = new Map<string, number>();
  return (text) => {
    const slug = slugify(text) || fallback;
    let number = lastNumber.get(slug) ?? 1;
    let id = slug;
    while (used.has(id) || RESERVED.test(id)) {
      const suffix = `-${++number}`;
      id = shortenSlug(slug, MAX_ID_LENGTH - suffix.length) + suffix;
    }
    lastNumber.set(slug, number);
    used.add(id);
    return id;
  };
}

/** Counts on from the highest all-digit id, at its width: "007" is followed by "008". */
export function countingIds(taken: readonly string[]): IdMaker {
  const highest = taken
    .filter((id) => /^\d+$/.test(id))
    .reduce((high, id) => (BigInt(id) > BigInt(high) ? id : high), "0");
  let last = BigInt(highest);
  return () => String(++last).padStart(highest.length, "0");
}

/** Proposes the ids of a list's new entries from their titles, if its entries have ids. */
export function idMaker(
  { newIds }: Pick<MatchingRules<unknown>, "newIds">,
  taken: readonly string[],
): IdMaker | undefined {
  return newIds === "counted" ? countingIds(taken) : newIds && readableIds(taken, newIds.fallback);
}
