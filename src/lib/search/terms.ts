// Splits a text into the terms of the site's search. The build and the browser must do it in the same way.
import { fold } from "./fold-text";

/** The scripts that put no space between words. Korean does, but joins its particles to them. */
export const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u200c\u200d]`;
const SPACED_WORD = `(?:(?![${UNSPACED_SCRIPTS}])${LETTER})+`;

/** Matches a run of unspaced letters, in the first group, or else a word such as "visa", "e-mail" or "O’Brien". */
const WORDS = new RegExp(
  String.raw`((?:(?=${LETTER})[${UNSPACED_SCRIPTS}][\u3099\u309aﾞﾟ]?)+)|${SPACED_WORD}(?:[-.'’]${SPACED_WORD})*`,
  "gu",
);

const IS_UNSPACED = new RegExp(`^[${UNSPACED_SCRIPTS}]`, "u");

/** The Arabic article "the", which is written as part of its noun, with the prepositions that join it. */
const ARABIC_ARTICLE = /^(?:[وفبك]?ال|لل)(?=...)/;

/** Makes "visas" and "visa" one term. Short words keep their ending, so that "news" does not find "Newton". */
const trimWord = (word: string): string => word.replace(/^(.{3,}[^s])s$/, "$1").replace(ARABIC_ARTICLE, "");

const splitWord = (word: string): string[] => fold(word).split(/[-.']/).filter(Boolean);

/**
 * Splits unspaced text into overlapping pairs, which needs no dictionary: "東京都" gives "東京", "京都" and "都". The
 * last letter stands alone, so that every letter begins a term and can be found by itself.
 */
const splitIntoPairs = (run: string): string[] =>
  [...fold(run)].map((letter, index, letters) => letter + (letters[index + 1] ?? ""));

/** A word in several parts is also indexed whole, so that "email" finds "e-mail". */
function listWordTerms(word: string): string[] {
  const parts = splitWord(word);
  return (parts.length > 1 ? [...parts, parts.join("")] : parts).map(trimWord);
}

/** Returns a function that lists a text's terms for the index. It remembers each word, since most come many times. */
export function createTokenizer(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  function tokenizeWord(word: string): string[] {
    const terms =
      known.get(word) ??
      [...word.matchAll(WORDS)].flatMap(([text, run]) => (run ? splitIntoPairs(run) : listWordTerms(text)));
    known.set(word, terms);
    return terms;
  }
  return (text) => text.split(/\s+/).flatMap(tokenizeWord);
}

/** The terms of what a visitor typed. A result must have all of them. */
export function listQueryTerms(query: string): string[] {
  const terms = [...query.matchAll(WORDS)].flatMap(([word, run]) => {
    if (!run) return splitWord(word).map(trimWord);
    const pairs = splitIntoPairs(run);
    return pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  });
  return [...new Set(terms)];
}

/** Whether a term also finds the longer ones that begin with it. "AI" must not find "air", but "京" finds "京都". */
export const isPrefixTerm = (term: string): boolean => term.length > 2 || IS_UNSPACED.test(term);

export interface TermMatch {
  term: string;
  start: number;
  end: number;
}

/** Finds the places in a text that match the terms of a query, in reading order. Pairs of letters may overlap. */
export function locateTerms(text: string, wanted: readonly string[]): TermMatch[] {
  const findMatching = (terms: readonly string[]): string[] =>
    wanted.filter((term) => terms.some((own) => (isPrefixTerm(term) ? own.startsWith(term) : own === term)));
  return [...text.matchAll(WORDS)].flatMap(({ 0: word, 1: run, index }) => {
    if (!run)
      return findMatching(listWordTerms(word)).map((term) => ({
        term,
        start: index,
        end: index + word.length,
      }));
    return [...run.matchAll(/.[\u3099\u309aﾞﾟ]?/gu)].flatMap((letter, position, letters) => {
      const pair = letter[0] + (letters[position + 1]?.[0] ?? "");
      const start = index + letter.index;
      return findMatching([fold(pair)]).map((term) => ({
        term,
        start,
        end: start + ([...term].length > 1 ? pair : letter[0]).length,
      }));
    });
  });
}
