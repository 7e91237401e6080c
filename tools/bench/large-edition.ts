import type { Member } from "../../src/content/lists/committee";
import type { Paper } from "../../src/content/lists/papers";
import type { Sponsor } from "../../src/content/lists/sponsors";

// Made-up words from large vocabularies, since a list of repeated words would compress far better than a real one.

const SYLLABLES = [..."bcdfghklmnprstvwz"].flatMap((start) =>
  ["a", "e", "i", "o", "u", "an", "er", "ing"].map((rest) => start + rest),
);

/** A seeded random generator, which gives the same numbers from 0 to 1 in every run. */
function createRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export const makeList = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

const capitaliseWord = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function createTextWriter(seed: number): {
  words(count: number): string;
  name(): string;
  upTo(most: number): number;
} {
  const random = createRandom(seed);
  const upTo = (most: number): number => Math.floor(random() * most);
  const createVocabulary = (size: number): (() => string) => {
    const words = makeList(size, () =>
      makeList(2 + upTo(2), () => SYLLABLES[upTo(SYLLABLES.length)]).join(""),
    );
    // A few words are common and most are rare, as in any language.
    return () => words[Math.floor(size ** random()) - 1] ?? "";
  };
  const [word, given, family] = [createVocabulary(5000), createVocabulary(20_000), createVocabulary(8000)];
  return {
    words: (count) => capitaliseWord(makeList(count, word).join(" ")),
    name: () => `${capitaliseWord(given())} ${capitaliseWord(family())}`,
    upTo,
  };
}

/** Titles of about 80 letters, five authors on average, 20 tracks, and abstracts of 170 words for the first few. */
export function generatePapers(count: number, withAbstracts = count): Paper[] {
  const { words, name, upTo } = createTextWriter(2_030_001);
  const tracks = makeList(20, () => words(3));
  return makeList(count, (index) => ({
    id: String(index * 3 + 1 + upTo(3)),
    title: words(8 + upTo(8)),
    authors: makeList(1 + upTo(9), name),
    track: tracks[upTo(tracks.length)],
    award: index % 100 === 0 ? "Outstanding paper" : undefined,
    abstract: index < withAbstracts ? `${words(170)}.` : undefined,
    url: `https://example.org/proceedings/${index + 1}`,
  }));
}

/** A few chairs, and the rest in two groups of reviewers. */
export function generateMembers(count: number): Member[] {
  const { words, name } = createTextWriter(2_030_002);
  return makeList(count, (index) => ({
    name: name(),
    affiliation: `${words(2)} University`,
    ...(index < 6
      ? { group: "Chairs", role: "Chair" }
      : { group: index % 2 ? "Reviewers" : "Programme Committee" }),
  }));
}

/** Sponsors in four tiers, and their logos by file name. The logos run from tall to very wide. */
export function generateSponsors(count: number): { sponsors: Sponsor[]; logos: Record<string, string> } {
  const { words } = createTextWriter(2_030_003);
  const logos: Record<string, string> = {};
  const sponsors = makeList(count, (index) => {
    const logo = `logos/sponsor-${index + 1}.svg`;
    const width = [70, 100, 200, 350, 600][index % 5] ?? 0;
    const colour = `#${(0x204060 + index * 0x030201).toString(16)}`;
    const shape = `<rect x="8" y="8" width="${width - 16}" height="84" rx="30" fill="none" stroke="${colour}" stroke-width="16"/>`;
    logos[logo] = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100">${shape}</svg>`;
    const tier = index < 2 ? "Platinum" : index < 8 ? "Gold" : index < 24 ? "Silver" : "Friends";
    return { name: `${words(2)} ${index + 1}`, tier, logo, url: `https://example.org/sponsors/${index + 1}` };
  });
  return { sponsors, logos };
}
