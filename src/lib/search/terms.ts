// Splits a text into the terms of the site's search. The build and the browser must do it in the same way.
import { memoise } from "../util/memoise";
import { fold } from "./fold-text";

/** The scripts that put no space between words. Korean does, but joins its particles to them. */
export const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰ\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

const LETTER = String.raw`[\p{L}\p{M}\p{N}\u00ad\u200c\u200d]`;
const SPACED_WORD = `(?:(?![${UNSPACED_SCRIPTS}])${LETTER})+`;

/** Matches a run of unspaced letters, in the first group, or else a word such as "e-mail", "O’Brien" or "C++". */
const WORDS = new RegExp(
  String.raw`((?:(?=${LETTER})[${UNSPACED_SCRIPTS}][\u3099\u309aﾞﾟ]?)+)|${SPACED_WORD}(?:[-.'’]${SPACED_WORD})*(?:\+\+|#(?!${LETTER}))?`,
  "gu",
);

export interface Word {
  text: string;
  /** True for a run of letters of an unspaced script, which may be a whole sentence. */
  isUnspaced: boolean;
  start: number;
}

export const listWords = (text: string): Word[] =>
  [...text.matchAll(WORDS)].map(({ 0: word, 1: run, index }) => ({
    text: word,
    isUnspaced: Boolean(run),
    start: index,
  }));

/** The Arabic article "the", which is written as part of its noun, with the prepositions that join it. */
export const ARABIC_ARTICLE = /^(?:[وفبك]?ال|لل)/;

/** Makes "visas" and "visa" one term. Short words stay whole, so that "news" does not find "Newton". */
export function toStem(word: string): string {
  const noun = word.replace(ARABIC_ARTICLE, "");
  return (noun.length > 2 ? noun : word).replace(/^(.{3,}[^s])s$/, "$1");
}

/** Writers and keyboards of Arabic script use these letters in place of each other. */
const ARABIC_VARIANTS: Record<string, string> = { ى: "ي", ی: "ي", ک: "ك", ة: "ه" };

/** Besides `fold`, this drops the soft hyphen and the stroke that stretches Arabic, and makes "২০৩০" and "2030" one. */
const foldWord = (word: string): string =>
  fold(word)
    .replace(/[\u00ad\u0640]/g, "")
    .replace(/[ىیکة]/g, (letter) => ARABIC_VARIANTS[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९০-৯]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6));

export const splitWord = (word: string): string[] => foldWord(word).split(/[-.']/).filter(Boolean);

/**
 * Splits unspaced text into overlapping pairs, which needs no dictionary: "東京都" gives "東京", "京都" and "都". The
 * last letter stands alone, so that every letter begins a term and can be found by itself.
 */
export const splitIntoPairs = (run: string): string[] =>
  [...fold(run)].map((letter, index, letters) => letter + (letters[index + 1] ?? ""));

/** A word in several parts is also indexed whole, so that "email" finds "e-mail". */
function listWordTerms(word: string): string[] {
  // Most words need none of the folding, and ten results hold thousands of words.
  if (/^[a-z]+$/i.test(word)) return [toStem(word.toLowerCase())];
  const parts = splitWord(word);
  return (parts.length > 1 ? [...parts, parts.join("")] : parts).map(toStem);
}

/** Returns a function that lists a text's terms for the index. It remembers each word, since most come many times. */
export function createTokenizer(): (text: string) => string[] {
  const tokenizeWord = memoise((word: string) =>
    listWords(word).flatMap(({ text, isUnspaced }) =>
      isUnspaced ? splitIntoPairs(text) : listWordTerms(text),
    ),
  );
  return (text) => text.split(/\s+/).flatMap((word) => tokenizeWord(word));
}

/** What is looked up in the index. */
export interface Term {
  text: string;
  /** Whether it also finds the longer terms that begin with it. */
  isPrefix: boolean;
}

export interface TermMatch {
  term: string;
  start: number;
  end: number;
}

/** Finds the places in a text that match the terms of a query, in reading order. Pairs of letters may overlap. */
export function locateTerms(line: string, wanted: readonly Term[]): TermMatch[] {
  const findMatching = (terms: readonly string[]): string[] =>
    wanted
      .filter(({ text, isPrefix }) => terms.some((own) => (isPrefix ? own.startsWith(text) : own === text)))
      .map(({ text }) => text);
  return listWords(line).flatMap(({ text, isUnspaced, start: wordStart }) => {
    if (!isUnspaced)
      return findMatching(listWordTerms(text)).map((term) => ({
        term,
        start: wordStart,
        end: wordStart + text.length,
      }));
    return [...text.matchAll(/.[\u3099\u309aﾞﾟ]?/gu)].flatMap((letter, position, letters) => {
      const pair = letter[0] + (letters[position + 1]?.[0] ?? "");
      const start = wordStart + letter.index;
      return findMatching([fold(pair)]).map((term) => ({
        term,
        start,
        end: start + ([...term].length > 1 ? pair : letter[0]).length,
      }));
    });
  });
}
