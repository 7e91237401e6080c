import { listPath } from "./routes";

/** A list with more text than this would be slow on a phone, so its abstracts go to pages of their own. */
const MOST_CHARACTERS = 200_000;

export const ABSTRACTS_A_PAGE = 50;

interface PaperText {
  title?: string;
  authors?: readonly (string | undefined)[];
  abstract?: string;
}

function isLongList(papers: readonly (PaperText | undefined)[]): boolean {
  const countCharacters = (paper?: PaperText): number =>
    [paper?.title, paper?.authors, paper?.abstract].join("").length;
  return papers.reduce((sum, paper) => sum + countCharacters(paper), 0) > MOST_CHARACTERS;
}

/** The papers on each page of abstracts. A short list has none, since it holds its abstracts itself. */
export function paginateAbstracts<T extends PaperText | undefined>(papers: readonly T[]): T[][] {
  const apart = isLongList(papers) ? papers.filter((paper) => paper?.abstract) : [];
  return Array.from({ length: Math.ceil(apart.length / ABSTRACTS_A_PAGE) }, (_, index) =>
    apart.slice(index * ABSTRACTS_A_PAGE, (index + 1) * ABSTRACTS_A_PAGE),
  );
}

/** Pages count from 1. */
export const abstractsPath = (year: number, page: number): string =>
  `${listPath("papers", year)}abstracts/${page}/`;

/** An id may be any text, and an element's id may have no spaces. */
export const paperAnchor = (id: string): string => `paper-${id.replace(/[\s%#]/g, "_")}`;

/** Whether an id is shown, as "12" and "poster-3" are. A paper without a number has one like "tides-from-orbit". */
export const isPaperNumber = (id: string): boolean =>
  !/^[a-z\d-]+$/.test(id) || (/\d/.test(id) && id.split("-").filter((part) => /[a-z]/.test(part)).length < 2);
