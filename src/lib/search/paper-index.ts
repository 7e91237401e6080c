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

/** Returns a session's papers that match every word of a term. Some of the words may match `sessionText` instead. */
export type PaperSearch = (term: string) => (session: string, sessionText: string) => IndexedPaper[];

/** @public The schedule loads this with `import()`, which knip cannot follow here. */
export function createPaperSearch(index: readonly IndexedPaper[]): PaperSearch {
  const entries = index.map((paper) => {
    const { id, title, authors, board = "" } = paper;
    const text = toSearchableText([id, `#${id}`, board, title, authors].join(" "));
    return { paper, text, labels: [fold(id), fold(board)] };
  });
  const bySession = groupBy(entries, ({ paper }) => paper.session);
  return (term) => {
    const hasWords = hasEveryWord(term);
    // A search for "12" also matches papers 120 to 129, so the exact match is sorted first.
    const wanted = fold(term).replace("#", "");
    const isMeant = ({ labels }: { labels: string[] }): number => Number(labels.includes(wanted));
    return (session, sessionText) => {
      const rest = hasWords(sessionText) ? "" : sessionText;
      const found = bySession.get(session)?.filter(({ text }) => hasWords(text + rest)) ?? [];
      return found.sort((a, b) => isMeant(b) - isMeant(a)).map(({ paper }) => paper);
    };
  };
}
