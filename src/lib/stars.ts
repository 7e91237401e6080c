import { endOf, type Slot, type Span } from "./programme";

/** When and where a talk was as the visitor last saw it, so that a move can be pointed out. */
export interface Star extends Span {
  room: string | null;
}

/** A visitor's stars in one edition, by the talk's `starCode`. */
export type Stars = Readonly<Record<string, Star | undefined>>;

/** A short code for a talk's id (its FNV-1a hash), so that a link to hundreds of stars is still one that hosts take. */
export function starCode(id: string): string {
  let hash = 0x811c9dc5;
  for (const letter of id.toLowerCase()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const starFor = ({ start, minutes, room }: Star): Star => ({ start, minutes, room });

export const hasMoved = (talk: Star, star: Star | undefined): boolean =>
  star !== undefined && (star.start !== talk.start || star.room !== talk.room);

/** Anything in the browser's storage that is not a list of stars counts as none. */
export function parseStars(text: string): Stars {
  try {
    const entries = Object.entries(JSON.parse(text) as Stars);
    return Object.fromEntries(entries.filter(([, star]) => Number.isFinite(star?.start)));
  } catch {
    return {};
  }
}

/** Stars as the address holds them. It is never empty, since an empty filter shows every talk. */
export const starsInAddress = (stars: Stars): string =>
  Object.keys(stars)
    .filter((code) => stars[code])
    .join(".") || "-";

/** Each talk that overlaps others, with all of those. The talks are in time order. */
export function clashesIn<T extends Slot>(talks: readonly T[]): Map<T, T[]> {
  const clashes = new Map<T, T[]>();
  let running: T[] = [];
  for (const talk of talks.filter(({ cancelled }) => !cancelled)) {
    running = running.filter((other) => talk.start < endOf(other));
    for (const other of running) clashes.set(other, [...(clashes.get(other) ?? []), talk]);
    if (running.length > 0) clashes.set(talk, running);
    running = [...running, talk];
  }
  return clashes;
}

/** The talks that only a link has, and those that only the visitor has starred. */
export function compareWithLink<T extends { code: string }>(
  talks: readonly T[],
  stars: Stars,
  link: string,
): { onlyInLink: T[]; onlyStarred: T[]; inBoth: T[] } {
  const codes = new Set(link.split("."));
  return {
    onlyInLink: talks.filter(({ code }) => codes.has(code) && !stars[code]),
    onlyStarred: talks.filter(({ code }) => !codes.has(code) && stars[code]),
    inBoth: talks.filter(({ code }) => codes.has(code) && stars[code]),
  };
}
