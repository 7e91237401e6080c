import { isSitePath } from "../../lib/addresses/links";
import { memoise } from "../../lib/util/memoise";
import { formatForScholar, OTHERS, removeNameBraces } from "../../lib/text/names";
import { paginateAbstracts, paperAnchor } from "../../lib/addresses/papers";
import { abstractIndexPath, paperIndexPath, talkPath } from "../../lib/addresses/routes";
import { formatOffset, getWallClock } from "../../lib/time/zones";
import { formatBibtex } from "../bibtex";
import { indexProgramme } from "../programme-index";
import { getZone } from "../edition-time";
import { groupPapers } from "../groups";
import { toPlainTitle, parseAndTypesetText } from "../maths";
import {
  findLinkedDownload,
  findPdfLink,
  PAPER_PDF,
  type PaperEntry,
  listPapers,
  getPaperAddress,
  type Presentation,
  listSessionPapers,
} from "../papers";
import type { TimedSession } from "../programme-index";
import {
  getSiteAddress,
  getLocalAddress,
  type EventEntry,
  getEvent,
  findEntry,
  getLocale,
  getPublication,
  getSite,
  type Source,
} from "../source";
import { summariseText } from "../titles-and-summaries";
import type { FieldResolvers, TypeFields } from "./field";
import { createTitleFields } from "./model-types";

const paginatePapers = memoise((papers: PaperEntry[]) => paginateAbstracts(papers));

/** All languages have the same pages, so the length of the main one's texts decides whether abstracts get their own. */
const listAbstractPages = (source: Source, year: number): PaperEntry[][] =>
  paginatePapers(listPapers(source.inLanguage(undefined), year));

const getIndexAddress = (source: Source, path: string): string =>
  getLocalAddress(source, getSiteAddress(source, path));

function toAbsoluteUrl(link: string | undefined, source: Source): string | undefined {
  const { url } = getPublication(source);
  return link && isSitePath(link) ? url && new URL(url + link).href : link;
}

const paperFields: FieldResolvers<PaperEntry> = {
  ...createTitleFields("title"),
  anchor: { type: "String!", resolve: ({ jsonId }) => paperAnchor(jsonId) },
  path: { type: "String!", resolve: (paper, _, source) => getPaperAddress(paper, source) },
  summary: { type: "String", resolve: ({ abstract }, _, source) => summariseText(abstract, source) },
  abstractInList: {
    type: "[JSON!]",
    resolve: ({ year, abstract }, _, source) =>
      abstract && listAbstractPages(source, year).length === 0
        ? parseAndTypesetText(abstract, getSite(source))
        : null,
  },
  presentations: {
    type: "[Presentation!]!",
    resolve: ({ year, jsonId }, _, source) => listSessionPapers(source, year).byPaper.get(jsonId) ?? [],
  },
  authors: { type: "[String!]!", resolve: ({ authors }) => authors.map(removeNameBraces) },
  scholarAuthors: {
    type: "[String!]!",
    resolve: ({ authors }) => authors.filter((name) => name !== OTHERS).map(formatForScholar),
  },
  pdfUrl: {
    type: "String",
    resolve(paper, _, source) {
      const link = findPdfLink(paper);
      return toAbsoluteUrl(
        findLinkedDownload(link) ? getPaperAddress(paper, source) + PAPER_PDF : link,
        source,
      );
    },
  },
  bibtex: {
    type: "String!",
    resolve(shown, _, shownSource) {
      // A paper is cited under the title that it was published with.
      const source = shownSource.inLanguage(undefined);
      const paper = listPapers(source, shown.year)[shown.position] ?? shown;
      const { name, title } = getEvent(source, paper.year);
      const congress = title ? `${title} (${name})` : name;
      return formatBibtex({
        ...paper,
        id: paper.jsonId,
        congress,
        url: toAbsoluteUrl(getPaperAddress(paper, source), source),
      });
    },
  },
};

const getPresentationClock = (
  { start, session }: Presentation,
  source: Source,
): ReturnType<typeof getWallClock> =>
  getWallClock(start ?? session.start, getZone(getEvent(source, session.year)));

/** "30 Aug, 10:15 UTC+6" */
function formatPresentationTime(presentation: Presentation, source: Source): string {
  const { t, dates } = getLocale(source);
  const { date, time, offset } = getPresentationClock(presentation, source);
  return t("dates.timeInZone", {
    date: dates.shortDate(date),
    time: dates.digits(time),
    zone: dates.digits(formatOffset(offset)),
  });
}

const presentationFields: FieldResolvers<Presentation> = {
  paper: { type: "PapersJson!" },
  session: { type: "ScheduleJson!" },
  start: { type: "Float" },
  board: { type: "String" },
  time: {
    type: "String",
    resolve: (item, _, source) =>
      item.start && getLocale(source).dates.digits(getPresentationClock(item, source).time),
  },
  when: { type: "String!", resolve: (item, _, source) => formatPresentationTime(item, source) },
  text: {
    type: "String!",
    resolve(item, _, source) {
      const { session, board } = item;
      const { t } = getLocale(source);
      const topic = toPlainTitle(session.topic, getSite(source));
      if (session.cancelled) return t("papers.cancelled", { session: topic });
      return [
        formatPresentationTime(item, source),
        session.room,
        topic,
        board && t("papers.board", { board }),
      ]
        .filter(Boolean)
        .join(" · ");
    },
  },
  // The timestamp of the time at the start of `text`. It is null for a cancelled session, whose text has no time.
  startInText: {
    type: "Float",
    resolve: ({ start, session }) => (session.cancelled ? null : (start ?? session.start)),
  },
  path: {
    type: "String!",
    resolve: ({ session, paper }) =>
      `${talkPath(session.year, session.jsonId)}#${encodeURIComponent(paperAnchor(paper.jsonId))}`,
  },
};

const editionFields: FieldResolvers<EventEntry> = {
  paperTracks: {
    type: "[PaperTrack!]!",
    resolve: ({ year }, _, source) => groupPapers(listPapers(source, year)),
  },
  papersWithAbstracts: {
    type: "[PapersJson!]!",
    args: { page: "Int!" },
    resolve: ({ year }, { page }: { page: number }, source) =>
      (listAbstractPages(source, year)[page - 1] ?? []).map(
        ({ position }) => listPapers(source, year)[position],
      ),
  },
  abstractIndex: {
    type: "String",
    resolve: ({ year }, _, source) => {
      const { bySession } = listSessionPapers(source, year);
      const hasAbstracts = indexProgramme(source, year).sessions.some(
        ({ jsonId, isBreak, abstract }) =>
          !isBreak && (abstract ?? bySession.get(jsonId)?.some(({ paper }) => paper.abstract)),
      );
      return hasAbstracts ? getIndexAddress(source, abstractIndexPath(year)) : null;
    },
  },
  paperIndex: {
    type: "String",
    resolve: ({ year }, _, source) =>
      listSessionPapers(source, year).byPaper.size > 0 ? getIndexAddress(source, paperIndexPath(year)) : null,
  },
};

export const paperTypes: TypeFields = {
  EventJson: editionFields,
  PapersJson: paperFields,
  PaperTrack: { name: { type: "String" }, papers: { type: "[PapersJson!]!" } },
  Presentation: presentationFields,
  ScheduleJson: {
    presentations: {
      type: "[Presentation!]!",
      resolve: ({ year, jsonId }: TimedSession, _, source) =>
        listSessionPapers(source, year).bySession.get(jsonId) ?? [],
    },
  },
  Query: {
    paper: {
      type: "PapersJson!",
      args: { year: "Int!", id: "String!" },
      resolve: (_, { year, id }: { year: number; id: string }, source) =>
        findEntry(source, "papers", { year, jsonId: id }),
    },
  },
};
