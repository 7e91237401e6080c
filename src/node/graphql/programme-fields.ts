import { parseText } from "../../content/markdown";
import type { Session, Speaker } from "../../content/model";
import { dayWindows } from "../../lib/programme";
import { plainText } from "../../lib/rich-text";
import { excerpt, initialOf } from "../../lib/text";
import { timeOnDay } from "../../lib/zones";
import { type Timed, timeHeading, timetable, timeZoneNote, zoneOf } from "../edition-time";
import {
  type Context,
  type EntryNode,
  eventOf,
  type EventNode,
  type Fields,
  findEntry,
  listOf,
  type TypeFields,
} from "./nodes";

export const SUMMARY_LENGTH = 160;

type TimedSession = Timed<EntryNode<Session>>;

export async function sessionsOf(context: Context, event: EventNode): Promise<TimedSession[]> {
  return timetable(await listOf<Session>(context, "schedule", event.year), event);
}

const summaryOf = (markdown: string | undefined): string | undefined =>
  markdown && excerpt(plainText(parseText(markdown)), SUMMARY_LENGTH);

/** Real programmes repeat titles, and each page needs its own: "Lightning talks (2 of 3)". */
function ownTitle(title: string, id: string, namesakes: readonly { jsonId: string }[]): string {
  const place = namesakes.findIndex(({ jsonId }) => jsonId === id) + 1;
  return namesakes.length > 1 ? `${title} (${place} of ${namesakes.length})` : title;
}

/** Sessions reach GraphQL through `sessionsOf`, so their times are already worked out. */
const sessionFields: Fields<TimedSession> = {
  start: { type: "Float!" },
  day: { type: "String!" },
  dayIndex: { type: "Int!" },
  cancelled: { type: "Boolean!" },
  isBreak: { type: "Boolean!" },
  summary: { type: "String", resolve: ({ abstract }) => summaryOf(abstract) },
  pageTitle: {
    type: "String!",
    resolve: async ({ topic, year, jsonId }, _, context) => {
      const talks = (await sessionsOf(context, await eventOf(context, year))).filter(
        ({ isBreak }) => !isBreak,
      );
      return ownTitle(
        topic,
        jsonId,
        talks.filter((talk) => talk.topic === topic),
      );
    },
  },
  zoneTime: {
    type: "TimeOnDay!",
    resolve: async ({ start, day, year }, _, context) =>
      timeOnDay(start, zoneOf(await eventOf(context, year)), day),
  },
  utcTime: { type: "TimeOnDay!", resolve: ({ start, day }) => timeOnDay(start, "UTC", day) },
  window: {
    type: "DayWindow",
    resolve: async ({ year, dayIndex }, _, context) =>
      dayWindows(await sessionsOf(context, await eventOf(context, year))).find(
        (day) => day.dayIndex === dayIndex,
      ),
  },
  speakers: {
    type: "[SpeakersJson!]!",
    resolve: async ({ speakers, year }, _, context) => {
      const found = [...new Set(speakers)].map((jsonId) => findEntry(context, "speakers", { year, jsonId }));
      return (await Promise.all(found)).filter(Boolean);
    },
  },
};

export const personFields: Fields<{ name: string }> = {
  initial: { type: "String!", resolve: ({ name }) => initialOf(name) },
};

const speakerFields: Fields<EntryNode<Speaker>> = {
  ...personFields,
  summary: { type: "String", resolve: ({ bio }) => summaryOf(bio) },
  pageTitle: {
    type: "String!",
    resolve: async ({ name, year, jsonId }, _, context) =>
      ownTitle(
        name,
        jsonId,
        (await listOf<Speaker>(context, "speakers", year)).filter((each) => each.name === name),
      ),
  },
  talks: {
    type: "[ScheduleJson!]!",
    resolve: async ({ year, jsonId }, _, context) => {
      const sessions = await sessionsOf(context, await eventOf(context, year));
      return sessions.filter(({ speakers, isBreak }) => !isBreak && speakers?.includes(jsonId));
    },
  },
};

const editionFields: Fields<EventNode> = {
  zone: { type: "String!", resolve: zoneOf },
  timeHeading: { type: "String!", resolve: timeHeading },
  timeZoneNote: {
    type: "String!",
    resolve: async (event, _, context) =>
      timeZoneNote(
        event,
        (await sessionsOf(context, event)).map(({ start }) => start),
      ),
  },
  sessions: { type: "[ScheduleJson!]!", resolve: (event, _, context) => sessionsOf(context, event) },
  windows: {
    type: "[DayWindow!]!",
    resolve: async (event, _, context) => dayWindows(await sessionsOf(context, event)),
  },
};

interface Address {
  year: number;
  id: string;
}

export const programmeTypes = (): TypeFields => ({
  TimeOnDay: { time: { type: "String!" }, shift: { type: "String!" } },
  DayWindow: { dayIndex: { type: "Int!" }, from: { type: "Float!" }, until: { type: "Float!" } },
  ScheduleJson: sessionFields,
  SpeakersJson: speakerFields,
  EventJson: editionFields,
  Query: {
    talk: {
      type: "ScheduleJson!",
      args: { year: "Int!", id: "String!" },
      resolve: async (_, { year, id }: Address, context) =>
        (await sessionsOf(context, await eventOf(context, year))).find(({ jsonId }) => jsonId === id),
    },
    speaker: {
      type: "SpeakersJson!",
      args: { year: "Int!", id: "String!" },
      resolve: (_, { year, id }: Address, context) => findEntry(context, "speakers", { year, jsonId: id }),
    },
  },
});
