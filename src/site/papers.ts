import type { Paper } from "../content/lists/papers";
import { listPresentations, presentationStart } from "../content/lists/presentations";
import type { Edition } from "../content/model";
import { naturalOrder } from "../content/read/file-names";
import type { Route } from "../content/site-map/route";
import { paperSlugs } from "../content/site-map/slugs";
import { groupBy } from "../lib/util/group-by";
import { decodeLink } from "../content/markdown";
import { memoise } from "../lib/util/memoise";
import { paperPath } from "../lib/addresses/routes";
import { getZone } from "./edition-time";
import { indexProgramme, type TimedSession } from "./programme-index";
import { getSiteAddress, type SourceEntry, getEvent, getList, type Source } from "./source";

export type PaperEntry = SourceEntry<Paper>;

/** One of the times that a paper is presented. */
export interface Presentation {
  paper: PaperEntry;
  session: TimedSession;
  /** Its own time within the session, where that is known. */
  start?: number;
  board?: string;
}

export const listPapers = (source: Source, year: number): PaperEntry[] =>
  getList<Paper>(source, "papers", year);

const getPaperSlugs = memoise((papers: PaperEntry[]) => paperSlugs(papers.map(({ jsonId }) => jsonId)));

export const getPaperAddress = ({ year, jsonId }: PaperEntry, source: Source): string =>
  getSiteAddress(source, paperPath(year, getPaperSlugs(listPapers(source, year)).get(jsonId) ?? ""));

/** Google Scholar takes a PDF only from the folder of the paper's page, so one in files/ is published there too. */
export const PAPER_PDF = "paper.pdf";

export const findPdfLink = ({ url, links = [] }: Pick<Paper, "url" | "links">): string | undefined =>
  [{ label: "", url }, ...links].find(
    (link) => /^pdf$/i.test(link.label) || /[./]pdf($|[?#/])/i.test(link.url ?? ""),
  )?.url;

/** The address of the PDF in an edition's files/ that a link leads to, if it does. */
export function findLinkedDownload(link = ""): string | undefined {
  const path = /^\/\d{4}\/files\/[^?#]+\.pdf(?=$|[?#])/i.exec(link)?.[0];
  return path && decodeLink(path).normalize();
}

/** The addresses of each download's copies beside the pages of its papers. */
export function listPaperCopies(
  editions: readonly Edition[],
  routes: readonly Route[],
): Map<string, { path: string }[]> {
  const pages = new Map(
    routes.flatMap(({ template, context, path }) =>
      template === "paper" ? [[`${context?.year} ${context?.id}`, path]] : [],
    ),
  );
  const copies = editions.flatMap(({ year, papers }) =>
    papers.map((paper) => ({
      download: findLinkedDownload(findPdfLink(paper)),
      path: `${pages.get(`${year} ${paper.id}`)}${PAPER_PDF}`,
    })),
  );
  return groupBy(copies, ({ download }) => download);
}

/** Sorts presentations by time and then by poster board. Those without a time or a board come last. */
export const comparePresentations = (a: Pick<Presentation, "start" | "board">, b: typeof a): number =>
  (a.start ?? Infinity) - (b.start ?? Infinity) ||
  Number(!a.board) - Number(!b.board) ||
  naturalOrder(a.board ?? "", b.board ?? "");

const indexPresentations = memoise(
  (papers: PaperEntry[], sessions: Map<string, TimedSession>, zone: string) => {
    const all = papers.flatMap((paper) =>
      listPresentations(paper).flatMap(({ session: id, start, board }): Presentation[] => {
        const session = sessions.get(id);
        return session
          ? [
              {
                paper,
                session,
                board,
                start: start ? presentationStart(start, session.start, zone) : undefined,
              },
            ]
          : [];
      }),
    );
    const getStart = ({ start, session }: Presentation): number => start ?? session.start;
    return {
      bySession: groupBy(all.toSorted(comparePresentations), ({ session }) => session.jsonId),
      byPaper: groupBy(
        all.toSorted((a, b) => getStart(a) - getStart(b)),
        ({ paper }) => paper.jsonId,
      ),
    };
  },
);

/** An edition's presentations, by the id of their session and by that of their paper. */
export const listSessionPapers = (source: Source, year: number): ReturnType<typeof indexPresentations> =>
  indexPresentations(
    listPapers(source, year),
    indexProgramme(source, year).byId,
    getZone(getEvent(source, year)),
  );
