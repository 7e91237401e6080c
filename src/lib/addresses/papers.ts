import { listPath, talkPath } from "./routes";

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

/** Splits the papers into pages of abstracts. A short list shows its abstracts inline, so it gets no such pages. */
export function paginateAbstracts<T extends PaperText | undefined>(papers: readonly T[]): T[][] {
  const apart = isLongList(papers) ? papers.filter((paper) => paper?.abstract) : [];
  return Array.from({ length: Math.ceil(apart.length / ABSTRACTS_A_PAGE) }, (_, index) =>
    apart.slice(index * ABSTRACTS_A_PAGE, (index + 1) * ABSTRACTS_A_PAGE),
  );
}

/** Pages count from 1. */
export const abstractsPath = (year: number, page: number): string =>
  `${listPath("papers", year)}abstracts/${page}/`;

/** Returns the anchor of a paper. Its id may be any text, so spaces, "%" and "#" are replaced. */
export const paperAnchor = (id: string): string => `paper-${id.replace(/[\s%#]/g, "_")}`;

/**
 * Whether a paper's id is a number worth showing, such as "12" or "poster-3", and not a slug such as
 * "tides-from-orbit".
 */
export const isPaperNumber = (id: string): boolean =>
  !/^[a-z\d-]+$/.test(id) || (/\d/.test(id) && id.split("-").filter((part) => /[a-z]/.test(part)).length < 2);

/** Returns the link to a paper's row on the page of its session. */
export const presentationPath = (year: number, { session, id }: Record<"session" | "id", string>): string =>
  `${talkPath(year, session)}#${encodeURIComponent(paperAnchor(id))}`;
