import { hasEveryWord, toSearchableText } from "../search/fold-text";

/** A programme in one room gets a filter only if it has more talks than this. */
export const TALKS_AT_A_GLANCE = 12;

/** The names of the filter's query parameters. */
export const FILTER_KEYS = ["q", "room", "track", "kind", "language", "tag", "recorded", "stars"] as const;

export type SessionFilter = Record<(typeof FILTER_KEYS)[number], string>;

export function readFilter(query: string): SessionFilter {
  const values = new URLSearchParams(query);
  return Object.fromEntries(FILTER_KEYS.map((key) => [key, values.get(key) ?? ""])) as SessionFilter;
}

/** This language's name for each room, track, kind and tag of the other languages. */
export type FilterValues = Readonly<Record<string, string>> | null;

/** Changes a filter that was chosen in another language, so that "?room=Main hall" finds "Sala principal". */
export function translateFilter(filter: SessionFilter, values: FilterValues): void {
  for (const key of ["room", "track", "kind", "tag"] as const)
    if (values && Object.hasOwn(values, filter[key])) filter[key] = values[filter[key]] ?? "";
}

interface Filterable {
  code: string;
  topic: string;
  kind: string | null;
  room: string | null;
  track: string | null;
  language: string | null;
  tags: readonly string[];
  chairs: readonly string[];
  isBreak: boolean;
  speakers: readonly { name: string }[];
}

/** Caches each session's normalised text, so that it is not computed again on every keystroke. */
const searchTexts = new WeakMap<Filterable, string>();

export function buildSearchText(session: Filterable): string {
  const { topic, kind, room, track, tags, chairs, speakers } = session;
  const text =
    searchTexts.get(session) ??
    toSearchableText(
      [topic, kind, room, track, ...tags, ...chairs, ...speakers.map(({ name }) => name)].join(" "),
    );
  searchTexts.set(session, text);
  return text;
}

/**
 * Returns the talks that match, or undefined where the filter is empty. `hasHiddenMatch` tells whether the words are
 * in a talk's abstract or papers, which the page does not hold.
 */
export function filterSessions<T extends Filterable>(
  sessions: readonly T[],
  filter: SessionFilter,
  isRecorded: (session: T) => boolean,
  hasHiddenMatch: (session: T) => boolean = () => false,
): T[] | undefined {
  if (!Object.values(filter).join("").trim()) return undefined;
  const hasWords = hasEveryWord(filter.q);
  const chosen = (["room", "track", "kind", "language"] as const).filter((key) => filter[key]);
  const codes = new Set(filter.stars.split("."));
  return sessions.filter(
    (session) =>
      !session.isBreak &&
      chosen.every((key) => filter[key] === session[key]) &&
      (!filter.tag || session.tags.includes(filter.tag)) &&
      (!filter.stars || codes.has(session.code)) &&
      (!filter.recorded || isRecorded(session)) &&
      (!filter.q || hasWords(buildSearchText(session)) || hasHiddenMatch(session)),
  );
}
