import type { Identified } from "./calendar-entries";
import { getEnd, type TimeSlot, type Span } from "./sessions";

/** A snapshot of a starred talk as the visitor last saw it. It is compared with the programme to point out changes. */
export interface Star extends Span {
  room: string | null;
  /** Stars saved by an earlier release have no `topic` or `cancelled`. */
  topic?: string;
  cancelled?: boolean;
}

/** A visitor's stars in one edition, keyed by `getStarCode` of the talk's id. */
export type Stars = Readonly<Record<string, Star | undefined>>;

/**
 * Returns a short code for a talk's id (its FNV-1a hash), so that a link with hundreds of stars stays within hosts'
 * URL limits.
 */
export function getStarCode(id: string): string {
  let hash = 0x811c9dc5;
  for (const letter of id.toLowerCase()) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** On a translated page, a talk also has its room and title in the main language. */
type Talk = Star & { original?: Pick<Star, "room" | "topic"> | null };

/** A star holds the main language's texts, so that a change of language does not look like a change of programme. */
export const createStar = ({ start, minutes, room, topic, cancelled, original }: Talk): Star => ({
  start,
  minutes,
  room,
  topic,
  cancelled,
  ...original,
});

export type Change = "cancelled" | "restored" | "retitled" | "moved" | "resized";

/** What has happened to a talk since it was starred. Once it is cancelled, its time and place no longer matter. */
export function listChanges(shown: Talk, star: Star | undefined): Change[] {
  if (!star) return [];
  const talk = createStar(shown);
  if (talk.cancelled) return star.cancelled ? [] : ["cancelled"];
  const changes = {
    restored: star.cancelled,
    retitled: star.topic && star.topic !== talk.topic,
    moved: star.start !== talk.start || star.room !== talk.room,
    resized: star.minutes !== talk.minutes,
  };
  return (Object.keys(changes) as (keyof typeof changes)[]).filter((change) => changes[change]);
}

/** The key of the warning beside a starred talk that has changed. A cancelled one has its badge instead. */
export function findWarning(talk: Talk, star: Star | undefined): "stars.moved" | "stars.changed" | undefined {
  const changes = listChanges(talk, star);
  if (talk.cancelled || changes.length === 0) return undefined;
  return changes.includes("moved") ? "stars.moved" : "stars.changed";
}

/**
 * Returns a function that maps the code of a talk's former id to its current code, so that stars and shared links
 * survive a change of id.
 */
export function createCodeFollower(talks: readonly Identified[]): (code: string) => string {
  const codes = new Map(
    talks.flatMap(({ id, formerIds = [] }) =>
      formerIds.map((former) => [getStarCode(former), getStarCode(id)]),
    ),
  );
  return (code) => codes.get(code) ?? code;
}

/** Parses the stars in localStorage. Invalid data counts as no stars. */
export function parseStars(text: string, followCode = (code: string): string => code): Stars {
  try {
    const entries = Object.entries(JSON.parse(text) as Stars);
    return Object.fromEntries(
      entries.flatMap(([code, star]) => (Number.isFinite(star?.start) ? [[followCode(code), star]] : [])),
    );
  } catch {
    return {};
  }
}

/** Serialises stars for `?stars=`. No stars gives "-", because an empty filter would show every talk. */
export const serialiseStars = (stars: Stars): string =>
  Object.keys(stars)
    .filter((code) => stars[code])
    .join(".") || "-";

/** Maps each talk to the talks that overlap it. `talks` must be sorted by start time. */
export function findClashes<T extends TimeSlot>(talks: readonly T[]): Map<T, T[]> {
  const clashes = new Map<T, T[]>();
  let running: T[] = [];
  for (const talk of talks.filter(({ cancelled }) => !cancelled)) {
    running = running.filter((other) => talk.start < getEnd(other));
    for (const other of running) clashes.set(other, [...(clashes.get(other) ?? []), talk]);
    if (running.length > 0) clashes.set(talk, running);
    running = [...running, talk];
  }
  return clashes;
}

/** Splits the talks into those only in a shared link, those only starred by the visitor, and those in both. */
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
