import type { Paper } from "../../content/lists/papers";
import { parseText } from "../../content/markdown";
import { abstractPagesOf, abstractsPath, paperAnchor } from "../../lib/papers";
import { talkPath } from "../../lib/routes";
import { formatOffset, wallClock } from "../../lib/zones";
import { zoneOf } from "../edition-time";
import { paperTracksOf } from "../groups";
import { memoise } from "../../lib/memoise";
import { type Source, type Entry, type EventEntry, eventOf, listOf, localeOf } from "../source";
import type { Fields, TypeFields } from "./field";
import { programmeOf } from "../programme-index";

type PaperEntry = Entry<Paper>;

const papersOf = (source: Source, year: number): PaperEntry[] => listOf<Paper>(source, "papers", year);

const abstractPageByPaper = memoise(
  (papers: PaperEntry[]) =>
    new Map(abstractPagesOf(papers).flatMap((page, index) => page.map(({ jsonId }) => [jsonId, index + 1]))),
);

const paperFields: Fields<PaperEntry> = {
  anchor: { type: "String!", resolve: ({ jsonId }) => paperAnchor(jsonId) },
  abstractInList: {
    type: "[JSON!]",
    resolve: ({ year, jsonId, abstract }, _, source) =>
      abstract && !abstractPageByPaper(papersOf(source, year)).has(jsonId) ? parseText(abstract) : null,
  },
  abstractPath: {
    type: "String",
    resolve: ({ year, jsonId }, _, source) => {
      const page = abstractPageByPaper(papersOf(source, year)).get(jsonId);
      return page && abstractsPath(year, page);
    },
  },
  presentation: {
    type: "Presentation",
    resolve: ({ year, session: id }, _, source) => {
      if (id === undefined) return null;
      const event = eventOf(source, year);
      const session = programmeOf(source, year).byId.get(id);
      if (!session) return null;
      const { t, dates } = localeOf(source);
      const { date, time, offset } = wallClock(session.start, zoneOf(event));
      const when = t("dates.timeInZone", {
        date: dates.shortDate(date),
        time: dates.digits(time),
        zone: dates.digits(formatOffset(offset)),
      });
      const text = session.cancelled
        ? t("papers.cancelled", { session: session.topic })
        : [when, session.room, session.topic].filter(Boolean).join(" · ");
      return { text, path: talkPath(year, id) };
    },
  },
};

const editionFields: Fields<EventEntry> = {
  paperTracks: {
    type: "[PaperTrack!]!",
    resolve: ({ year }, _, source) => paperTracksOf(papersOf(source, year)),
  },
  papersWithAbstracts: {
    type: "[PapersJson!]!",
    args: { page: "Int!" },
    resolve: ({ year }, { page }: { page: number }, source) =>
      abstractPagesOf(papersOf(source, year))[page - 1] ?? [],
  },
};

export const paperTypes: TypeFields = {
  EventJson: editionFields,
  PapersJson: paperFields,
  PaperTrack: { name: { type: "String" }, papers: { type: "[PapersJson!]!" } },
  Presentation: { text: { type: "String!" }, path: { type: "String!" } },
};
