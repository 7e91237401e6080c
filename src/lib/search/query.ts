// Works out which terms to look up for what a visitor typed.
import { ARABIC_ARTICLE, listWords, splitIntoPairs, splitWord, type Term, toStem, type Word } from "./terms";

/** One way to write a word, as the terms that a text must all have. */
type Spelling = Term[];

/** A result must have each word of a query, in any one of its spellings. */
export type Query = Spelling[][];

/** A short term stands for a whole word, so that "AI" does not find "air". */
function toTerm(word: string): Term {
  const text = toStem(word);
  return { text, isPrefix: text.length > 2 };
}

/** A word in several parts is also looked for whole, so that "Wi-Fi" finds "wifi". */
function listSpellings({ text, isUnspaced }: Word): Spelling[] {
  if (isUnspaced) {
    const pairs = splitIntoPairs(text);
    return [(pairs.length > 1 ? pairs.slice(0, -1) : pairs).map((pair) => ({ text: pair, isPrefix: true }))];
  }
  const parts = splitWord(text);
  const spellings = parts.length > 1 ? [parts, [parts.join("")]] : [parts];
  return spellings.filter(({ length }) => length > 0).map((spelling) => spelling.map(toTerm));
}

/** The particles that only join Japanese and Chinese words, as in "ビザの申請". */
const PARTICLE = /^[\p{sc=Hiragana}的]$/u;

/** Splits "签证申请" by the browser's dictionary, if it has one, so that it also finds "申请签证". */
function splitPhrase(word: Word): Word[] {
  if (!word.isUnspaced || !("Segmenter" in Intl)) return [word];
  const pieces = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(word.text)]
    .map(({ segment }) => segment)
    .filter((piece) => !PARTICLE.test(piece));
  // A name that the dictionary lacks falls into single letters, and too many texts have those.
  return pieces.some(({ length }) => length === 1) ? [word] : pieces.map((text) => ({ ...word, text }));
}

/** Reads a word as the beginning of a longer one. A single letter begins too many to fetch, and is left out. */
function listUnfinishedSpellings(word: Word): Spelling[] {
  const letters = splitWord(word.text).join("").replace(ARABIC_ARTICLE, "");
  if (word.isUnspaced || !/^[\p{L}\p{M}]{0,2}$/u.test(letters)) return listSpellings(word);
  return letters.length === 2 ? [[{ text: letters, isPrefix: true }]] : [];
}

/** The queries to try in turn until one finds something: the words as they were typed, and then a looser reading. */
export function listQueries(typed: string): Query[] {
  const words = listWords(typed);
  const looser = words
    .flatMap(splitPhrase)
    .map((word, index, all) => (index === all.length - 1 ? listUnfinishedSpellings : listSpellings)(word));
  return [words.map(listSpellings), looser].map((query) => query.filter(({ length }) => length > 0));
}
