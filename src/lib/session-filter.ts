import { fold } from "./search";

/** A programme with more talks than this no longer fits a glance, and gets a filter. */
export const TALKS_AT_A_GLANCE = 12;

export interface SessionFilter {
  words: string;
  speaker: string;
  room: string;
}

export const NO_FILTER: SessionFilter = { words: "", speaker: "", room: "" };

interface Filterable {
  topic: string;
  kind: string | null;
  room: string | null;
  speakers: readonly { id: string; name: string }[];
}

export const isFiltering = ({ words, speaker, room }: SessionFilter): boolean =>
  Boolean(words.trim() || speaker || room);

export function filterSessions<T extends Filterable>(
  sessions: readonly T[],
  filter: SessionFilter,
): readonly T[] {
  if (!isFiltering(filter)) return sessions;
  const words = fold(filter.words).split(" ");
  return sessions.filter(({ topic, kind, room, speakers }) => {
    if (filter.room && room !== filter.room) return false;
    if (filter.speaker && !speakers.some(({ id }) => id === filter.speaker)) return false;
    const text = fold([topic, kind, room, ...speakers.map(({ name }) => name)].join(" "));
    return words.every((word) => text.includes(word));
  });
}

export const roomsOf = (sessions: readonly Pick<Filterable, "room">[]): string[] => [
  ...new Set(sessions.flatMap(({ room }) => room ?? [])),
];
