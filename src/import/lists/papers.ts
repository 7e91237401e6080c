import type { Paper } from "../../content/lists/papers";
import { listPresentations, type Presentation } from "../../content/lists/presentations";
import { isPaperNumber } from "../../lib/addresses/papers";
import { toTextKey } from "../../lib/text/strings";
import { decisionColumn, deletedColumn, linkTo, namePartColumns } from "./columns";
import { combineKeys } from "./keys";
import type { SheetRules } from "./types";

const byTitle = ({ title }: Partial<Paper>): string | undefined => title && toTextKey(title);
const byAuthors = ({ authors }: Partial<Paper>): string | undefined => authors && toTextKey(authors.join());

const FORM = "(?:(?:oral|poster|spotlight|demo|talk|presentation) )?";
const OTHER_LINKS =
  "pdf|camera ready|doi|arxiv|open ?review|forum|reviews?|code|git ?hub|videos?|slides|poster(?: links)?|data(?:set)?|project(?: page)?|supplement(?:ary)?(?: materials?)?";

/**
 * Merges a row's presentations into a paper's. A row with only a poster replaces the old poster and keeps the talk,
 * and the other way round.
 */
function mergePresentations(updated: Paper, old: Paper, { presentations }: Partial<Paper>): Paper {
  const [given, other] = presentations ?? [];
  if (!given) return updated;
  const isReplaced = ({ session, start, board }: Presentation): boolean =>
    Boolean(other ?? (session === given.session || (board && given.board) || (start && given.start)));
  const before = listPresentations(old);
  const at = before.some(isReplaced) ? before.findIndex(isReplaced) : before.length;
  const kept = before.filter((each) => !isReplaced(each));
  return { ...updated, session: undefined, presentations: kept.toSpliced(at, 0, ...(presentations ?? [])) };
}

/** A paper may have a row for its talk and another for its poster. */
function joinRows(earlier: Partial<Paper>, later: Partial<Paper>): Partial<Paper> {
  const all = new Map([earlier, later].flatMap(listPresentations).map((each) => [each.session, each]));
  return all.size > 1 ? { ...later, session: undefined, presentations: [...all.values()] } : later;
}

export const papers: SheetRules<Paper> = {
  columns: {
    id: {
      holds: "id",
      headers: ["(?:(?:paper|submission|cmt) ?){1,2}(?:id|no|number|#)", "id|uid", "#|number"],
    },
    title: {
      holds: "title",
      required: true,
      headers: ["(?:paper |submission )?title(?: paper)?|titulo|titre|titel", "paper(?: name)?|name"],
    },
    authors: {
      holds: "names",
      required: true,
      several: true,
      advice: "OpenReview leaves the authors out of its CSV unless asked: import its notes as JSON instead.",
      headers: [
        "(?:paper |all )?authors?(?: list| ?\\d+)?",
        "authors? ?names?|names? authors?|autor(?:es|en)?|auteurs?",
        "presenters?|speakers?",
      ],
    },
    ...namePartColumns,
    track: { holds: "text", headers: ["track(?: name)?", "theme|(?:primary )?(?:subject )?area|category"] },
    award: { holds: "text", headers: ["awards?|prize"] },
    abstract: { holds: "markdown", headers: ["(?:paper )?abstract"] },
    url: {
      holds: "link",
      headers: [`url|link|${linkTo("paper")}`, ...["doi", "pdf", "open ?review|forum", "arxiv"].map(linkTo)],
    },
    links: { holds: "links", several: true, headers: ["links", linkTo(OTHER_LINKS)] },
    session: {
      holds: "session",
      several: true,
      headers: [`${FORM}session(?: id| \\d+)?`, `${FORM}session (?:title|name)`],
    },
    start: {
      holds: "time",
      beside: "session",
      several: true,
      aliases: ["time"],
      headers: [`${FORM}(?:start(?: time)?|time)(?: \\d+)?`],
    },
    board: {
      holds: "id",
      beside: "session",
      several: true,
      headers: ["(?:poster )?board(?: id| no| number| \\d+)?|poster (?:id|no|number|#|position)"],
    },
    decision: { ...decisionColumn, binding: true },
    deleted: deletedColumn,
  },
  heading: {
    field: "track",
    words: /^(?:track|session)\b|\b(?:track|papers|posters|demos|submissions|accepted|rejected|withdrawn)$/i,
  },
  isReviewed: true,
  refers: {
    list: "schedule",
    listReferencedIds: (paper) => listPresentations(paper).map(({ session }) => session),
    replaceReferencedIds: (paper, ids) => ({
      ...paper,
      session: ids.find((id) => id === paper.session),
      presentations: paper.presentations?.filter(({ session }) => ids.includes(session)),
    }),
    renameIds: (paper, rename) => ({
      ...paper,
      session: paper.session && rename(paper.session),
      presentations: paper.presentations?.map((each) => ({ ...each, session: rename(each.session) })),
    }),
  },
  matching: () => ({
    title: ({ title = "" }) => title,
    repeat: byTitle,
    distinct: byAuthors,
    steps: [{ key: combineKeys(byTitle, byAuthors) }, { key: byTitle, several: "stop" }],
    // New ids are made from titles, because a running number would look like a submission's number.
    newIds: { fallback: "paper" },
    isProvisionalId: (id) => !isPaperNumber(id),
    join: joinRows,
    adjust: mergePresentations,
    // Each track of a congress may number its papers from 1.
    isOther: ({ title, authors }, old) =>
      Boolean(title && authors) &&
      byTitle({ title }) !== byTitle(old) &&
      !authors?.some((name) => old.authors.includes(name)),
  }),
};
