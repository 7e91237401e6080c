import type { Paper } from "../../content/lists/papers";
import { parseText } from "../../content/markdown";
import { abstractPagesOf, abstractsPath, paperAnchor } from "../../lib/papers";
import { talkPath } from "../../lib/routes";
import { formatOffset, wallClock } from "../../lib/zones";
import { zoneOf } from "../edition-time";
import { paperTracksOf } from "../groups";
import { memoise } from "../../lib/memoise";
import { localeOf } from "../../node/graphql/locale";
import {
  type Context,
  type EntryNode,
  type EventNode,
  eventOf,
  type Fields,
  listOf,
  type TypeFields,
} from "../source";
import { sessionsOf } from "./programme-fields";

type PaperNode = EntryNode<Paper>;

const papersOf = (context: Context, year: number): Promise<PaperNode[]> =>
  listOf<Paper>(context, "papers", year);

const abstractPageByPaper = memoise(
  (papers: PaperNode[]) =>
    new Map(abstractPagesOf(papers).flatMap((page, index) => page.map(({ jsonId }) => [jsonId, index + 1]))),
);

const byId = memoise(
  (sessions: Awaited<ReturnType<typeof sessionsOf>>) =>
    new Map(sessions.map((session) => [session.jsonId, session])),
);

const paperFields: Fields<PaperNode> = {
  anchor: { type: "String!", resolve: ({ jsonId }) => paperAnchor(jsonId) },
  abstractInList: {
    type: "[JSON!]",
    resolve: async ({ year, jsonId, abstract }, _, context) =>
      abstract && !abstractPageByPaper(await papersOf(context, year)).has(jsonId)
        ? parseText(abstract)
        : null,
  },
  abstractPath: {
    type: "String",
    resolve: async ({ year, jsonId }, _, context) => {
      const page = abstractPageByPaper(await papersOf(context, year)).get(jsonId);
      return page && abstractsPath(year, page);
    },
  },
  presentation: {
    type: "Presentation",
    resolve: async ({ year, session: id }, _, context) => {
      if (id === undefined) return null;
      const event = await eventOf(context, year);
      const session = byId(await sessionsOf(context, event)).get(id);
      if (!session) return null;
      const { t, dates } = await localeOf(context);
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

const editionFields: Fields<EventNode> = {
  paperTracks: {
    type: "[PaperTrack!]!",
    resolve: async ({ year }, _, context) => paperTracksOf(await papersOf(context, year)),
  },
  papersWithAbstracts: {
    type: "[PapersJson!]!",
    args: { page: "Int!" },
    resolve: async ({ year }, { page }: { page: number }, context) =>
      abstractPagesOf(await papersOf(context, year))[page - 1] ?? [],
  },
};

export const paperTypes: TypeFields = {
  EventJson: editionFields,
  PapersJson: paperFields,
  PaperTrack: { name: { type: "String" }, papers: { type: "[PapersJson!]!" } },
  Presentation: { text: { type: "String!" }, path: { type: "String!" } },
};
