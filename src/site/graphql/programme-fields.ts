import type { Speaker } from "../../content/model";
import { removeTitles } from "../../lib/names";
import { initialOf } from "../../lib/text";
import { timeHeading, timeZoneNote, zoneOf } from "../edition-time";
import { type Source, type Entry, type EventEntry, findEntries, findEntry, localeOf } from "../source";
import type { Fields, TypeFields } from "./field";
import { numbered, summaryOf } from "../titles-and-summaries";
import { programmeOf, type TimedSession } from "../programme-index";
import { sessionFields } from "./session-fields";

export const sessionsOf = (source: Source, { year }: EventEntry): TimedSession[] =>
  programmeOf(source, year).sessions;

export const personFields: Fields<{ name: string }> = {
  initial: { type: "String!", resolve: ({ name }) => initialOf(removeTitles(name)) },
};

const speakerFields: Fields<Entry<Speaker>> = {
  ...personFields,
  summary: { type: "String", resolve: ({ bio }, _, source) => summaryOf(bio, source) },
  // Namesakes are told apart by their affiliation or their post, and by a number where they share those too.
  distinctName: {
    type: "String!",
    resolve: (speaker, _, source) => {
      const { name, year, jsonId } = speaker;
      const namesakes = findEntries<Speaker>(source, "speakers", { year, name });
      if (namesakes.length < 2) return name;
      const telling = (["affiliation", "title"] as const).find(
        (key) => speaker[key] && namesakes.filter((each) => each[key] === speaker[key]).length === 1,
      );
      return telling ? `${name} (${speaker[telling]})` : numbered(name, jsonId, namesakes, source);
    },
  },
  talks: {
    type: "[ScheduleJson!]!",
    resolve: ({ year, jsonId }, _, source) =>
      programmeOf(source, year)
        .talksBySpeaker.get(jsonId)
        ?.map(({ talk }) => talk) ?? [],
  },
};

const editionFields: Fields<EventEntry> = {
  zone: { type: "String!", resolve: zoneOf },
  timeHeading: {
    type: "String!",
    resolve: (event, _, source) => timeHeading(event, localeOf(source).t),
  },
  timeZoneNote: {
    type: "String!",
    resolve: (event, _, source) => {
      const starts = sessionsOf(source, event).map(({ start }) => start);
      return timeZoneNote(event, starts, localeOf(source).t);
    },
  },
  sessions: { type: "[ScheduleJson!]!", resolve: (event, _, source) => sessionsOf(source, event) },
  windows: {
    type: "[DayWindow!]!",
    resolve: ({ year }, _, source) => programmeOf(source, year).windows,
  },
  grids: {
    type: "[RoomGrid]!",
    resolve: ({ year }, _, source) => programmeOf(source, year).grids,
  },
};

interface Address {
  year: number;
  id: string;
}

const ADDRESS = { year: "Int!", id: "String!" };

export const programmeTypes: TypeFields = {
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
      resolve: (_, { year, id }: Address, source) => programmeOf(source, year).byId.get(id),
    },
    speaker: {
      type: "SpeakersJson!",
      args: ADDRESS,
      resolve: (_, { year, id }: Address, source) => findEntry(source, "speakers", { year, jsonId: id }),
    },
  },
};
