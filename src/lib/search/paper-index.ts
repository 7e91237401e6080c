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

/** Gives the papers of a session that have every word of a term. `sessionText` may supply some of the words. */
export type PaperSearch = (term: string) => (session: string, sessionText: string) => IndexedPaper[];

export function createPaperSearch(index: readonly IndexedPaper[]): PaperSearch {
  const entries = index.map((paper) => {
    const { id, title, authors, board = "" } = paper;
    const text = toSearchableText([id, `#${id}`, board, title, authors].join(" "));
    return { paper, text, labels: [fold(id), fold(board)] };
  });
  const bySession = groupBy(entries, ({ paper }) => paper.session);
  return (term) => {
    const hasWords = hasEveryWord(term);
    // "12" also begins 120 to 129, so the paper that is meant comes first.
    const wanted = fold(term).replace("#", "");
    const isMeant = ({ labels }: { labels: string[] }): number => Number(labels.includes(wanted));
    return (session, sessionText) => {
      const rest = hasWords(sessionText) ? "" : sessionText;
      const found = bySession.get(session)?.filter(({ text }) => hasWords(text + rest)) ?? [];
      return found.sort((a, b) => isMeant(b) - isMeant(a)).map(({ paper }) => paper);
    };
  };
}
