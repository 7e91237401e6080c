import { parseText } from "../../content/markdown";
import type { Speaker } from "../../content/model";
import { endOf, overlap } from "../../lib/programme";
import { plainText } from "../../lib/rich-text";
import { excerpt, initialOf } from "../../lib/text";
import { timeHeading, timeZoneNote, zoneOf } from "../edition-time";
import { localeOf } from "./locale";
import {
  type Context,
  type EntryNode,
  type EventNode,
  type Fields,
  findEntries,
  findEntry,
  type TypeFields,
} from "./nodes";
import { programmeOf, type TimedSession } from "./programme-index";

export const SUMMARY_LENGTH = 160;

/** A talk's page lists this many of the talks that run against it. The schedule has the rest. */
const MOST_ALONGSIDE = 12;

export const sessionsOf = async (context: Context, { year }: EventNode): Promise<TimedSession[]> =>
  (await programmeOf(context, year)).sessions;

const summaryOf = (markdown: string | undefined): string | undefined =>
  markdown && excerpt(plainText(parseText(markdown)), SUMMARY_LENGTH);

/** Real programmes repeat titles and names, and each page needs its own: "Lightning talks (2 of 3)". */
async function numbered(
  title: string,
  id: string,
  namesakes: readonly { jsonId: string }[],
  context: Context,
): Promise<string> {
  if (namesakes.length < 2) return title;
  const number = namesakes.findIndex(({ jsonId }) => jsonId === id) + 1;
  return (await localeOf(context)).t("session.namesake", { title, number, count: namesakes.length });
}

/** The other talks of a session's day that are going ahead. */
async function othersThatDay(session: TimedSession, context: Context): Promise<TimedSession[]> {
  const talks = (await programmeOf(context, session.year)).talksByDay.get(session.day) ?? [];
  return talks.filter(({ jsonId, cancelled }) => jsonId !== session.jsonId && !cancelled);
}

const alongside = async (session: TimedSession, context: Context): Promise<TimedSession[]> =>
  (await othersThatDay(session, context)).filter((other) => overlap(session, other));

/** Sessions reach GraphQL through `programmeOf`, so their times are already worked out. */
const sessionFields: Fields<TimedSession> = {
  start: { type: "Float!" },
  day: { type: "String!" },
  dayIndex: { type: "Int!" },
  offset: { type: "Int!" },
  endOffset: { type: "Int!" },
  cancelled: { type: "Boolean!" },
  isBreak: { type: "Boolean!" },
  summary: { type: "String", resolve: ({ abstract }) => summaryOf(abstract) },
  pageTitle: {
    type: "String!",
    resolve: async ({ topic, year, jsonId }, _, context) =>
      numbered(topic, jsonId, (await programmeOf(context, year)).talksByTopic.get(topic) ?? [], context),
  },
  area: {
    type: "String!",
    resolve: async (session, _, context) =>
      (await programmeOf(context, session.year)).grids[session.dayIndex]?.areas.get(session) ?? "",
  },
  window: {
    type: "DayWindow",
    resolve: async ({ year, dayIndex }, _, context) =>
      (await programmeOf(context, year)).windows.find((day) => day.dayIndex === dayIndex),
  },
  speakers: {
    type: "[SpeakersJson!]!",
    resolve: async ({ speakers, year }, _, context) => {
      const found = [...new Set(speakers)].map((jsonId) => findEntry(context, "speakers", { year, jsonId }));
      return (await Promise.all(found)).filter(Boolean);
    },
  },
  papers: {
    type: "[PapersJson!]!",
    resolve: ({ year, jsonId }, _, context) => findEntries(context, "papers", { year, session: jsonId }),
  },
  alongside: {
    type: "[ScheduleJson!]!",
    resolve: async (session, _, context) => (await alongside(session, context)).slice(0, MOST_ALONGSIDE),
  },
  alongsideCount: {
    type: "Int!",
    resolve: async (session, _, context) => (await alongside(session, context)).length,
  },
  nextInRoom: {
    type: "ScheduleJson",
    resolve: async (session, _, context) =>
      (await othersThatDay(session, context)).find(
        ({ room, start }) => room === session.room && start >= endOf(session),
      ),
  },
};

export const personFields: Fields<{ name: string }> = {
  initial: { type: "String!", resolve: ({ name }) => initialOf(name) },
};

const speakerFields: Fields<EntryNode<Speaker>> = {
  ...personFields,
  summary: { type: "String", resolve: ({ bio }) => summaryOf(bio) },
  // Namesakes are told apart by their affiliation or their post, and by a number where they share those too.
  distinctName: {
    type: "String!",
    resolve: async (speaker, _, context) => {
      const { name, year, jsonId } = speaker;
      const namesakes = await findEntries<Speaker>(context, "speakers", { year, name });
      if (namesakes.length < 2) return name;
      const telling = (["affiliation", "title"] as const).find(
        (key) => speaker[key] && namesakes.filter((each) => each[key] === speaker[key]).length === 1,
      );
      return telling ? `${name} (${speaker[telling]})` : numbered(name, jsonId, namesakes, context);
    },
  },
  talks: {
    type: "[ScheduleJson!]!",
    resolve: async ({ year, jsonId }, _, context) =>
      (await programmeOf(context, year)).talksBySpeaker.get(jsonId)?.map(({ talk }) => talk) ?? [],
  },
};

const editionFields: Fields<EventNode> = {
  zone: { type: "String!", resolve: zoneOf },
  timeHeading: {
    type: "String!",
    resolve: async (event, _, context) => timeHeading(event, (await localeOf(context)).t),
  },
  timeZoneNote: {
    type: "String!",
    resolve: async (event, _, context) => {
      const starts = (await sessionsOf(context, event)).map(({ start }) => start);
      return timeZoneNote(event, starts, (await localeOf(context)).t);
    },
  },
  sessions: { type: "[ScheduleJson!]!", resolve: (event, _, context) => sessionsOf(context, event) },
  windows: {
    type: "[DayWindow!]!",
    resolve: async ({ year }, _, context) => (await programmeOf(context, year)).windows,
  },
  grids: {
    type: "[RoomGrid]!",
    resolve: async ({ year }, _, context) => (await programmeOf(context, year)).grids,
  },
};

interface Address {
  year: number;
  id: string;
}

const ADDRESS = { year: "Int!", id: "String!" };

export const programmeTypes = (): TypeFields => ({
  DayWindow: { dayIndex: { type: "Int!" }, from: { type: "Float!" }, until: { type: "Float!" } },
  RoomColumn: { room: { type: "String!" }, lanes: { type: "Int!" }, share: { type: "Float!" } },
  RoomGrid: {
    columns: { type: "[RoomColumn!]!" },
    lines: { type: "[Float!]!" },
    heights: { type: "[Float!]!" },
  },
  ScheduleJson: sessionFields,
  SpeakersJson: speakerFields,
  EventJson: editionFields,
  Query: {
    talk: {
      type: "ScheduleJson!",
      args: ADDRESS,
      resolve: async (_, { year, id }: Address, context) => (await programmeOf(context, year)).byId.get(id),
    },
    speaker: {
      type: "SpeakersJson!",
      args: ADDRESS,
      resolve: (_, { year, id }: Address, context) => findEntry(context, "speakers", { year, jsonId: id }),
    },
  },
});
