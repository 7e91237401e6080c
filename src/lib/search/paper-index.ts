import { groupBy } from "../util/group-by";
import { fold, hasEveryWord, toSearchableText } from "./fold-text";

/** One presentation of a paper, as the schedule's filter knows it. */
export interface IndexedPaper {
  session: string;
  id: string;
  title: string;
  authors: string;
  start?: number;
  board?: string;
}

/** The words of each abstract, as `toSearchableText` gives them, beside the id of its session or paper. */
export type AbstractIndex = Record<"sessions" | "papers", [id: string, words: string][]>;

/** Returns a session's papers that match every word of a term. Some of the words may match `sessionText` instead. */
export type PaperSearch = (
  term: string,
  abstracts?: ReadonlyMap<string, string>,
) => (session: string, sessionText: string) => IndexedPaper[];

export function createPaperSearch(index: readonly IndexedPaper[]): PaperSearch {
  const entries = index.map((paper) => {
    const { id, title, authors, board = "" } = paper;
    return { paper, text: `${toSearchableText(`${id} #${id} ${board} ${title} ${authors}`)} ` };
  });
  const bySession = groupBy(entries, ({ paper }) => paper.session);
  return (term, abstracts) => {
    const hasWords = hasEveryWord(term);
    const wanted = fold(term).replace("#", "");
    const wholeWords = toSearchableText(wanted)
      .split(" ")
      .flatMap((word) => (word ? ` ${word} ` : []));

    /** "12" puts paper 12 before paper 120, and "Li" puts Wei Li before "Linear models". Abstracts come last. */
    function rankMatch(paper: IndexedPaper, text: string): number {
      const countWhole = (within: string): number =>
        wholeWords.filter((word) => within.includes(word)).length;
      const whole = countWhole(text);
      if (whole === 0) return 0;
      if ([paper.id, paper.board ?? ""].some((label) => fold(label) === wanted)) return 1000;
      return whole + countWhole(`${toSearchableText(paper.authors)} `);
    }

    return (session, sessionText) => {
      const rest = hasWords(sessionText) ? "" : sessionText;
      const found: { paper: IndexedPaper; rank: number }[] = [];
      for (const { paper, text } of bySession.get(session) ?? []) {
        const abstract = abstracts?.get(paper.id);
        if (hasWords(text, rest)) found.push({ paper, rank: rankMatch(paper, text) });
        else if (abstract && hasWords(abstract, text + rest)) found.push({ paper, rank: -1 });
      }
      return found.sort((a, b) => b.rank - a.rank).map(({ paper }) => paper);
    };
  };
}
