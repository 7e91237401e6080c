import type { Speaker } from "../../content/model";
import { initialOf } from "../../lib/text";
import { timeHeading, timeZoneNote, zoneOf } from "../edition-time";
import { localeOf } from "../../node/graphql/locale";
import {
  type Context,
  type EntryNode,
  type EventNode,
  type Fields,
  findEntries,
  findEntry,
  type TypeFields,
} from "../source";
import { numbered, summaryOf } from "../titles-and-summaries";
import { programmeOf, type TimedSession } from "../programme-index";
import { sessionFields } from "./session-fields";

export const sessionsOf = async (context: Context, { year }: EventNode): Promise<TimedSession[]> =>
  (await programmeOf(context, year)).sessions;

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
