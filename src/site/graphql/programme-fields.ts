import type { Speaker } from "../../content/model";
import { removeTitles } from "../../lib/text/names";
import { getInitial } from "../../lib/text/excerpts";
import { timeHeading, timeZoneNote, getZone } from "../edition-time";
import { type Source, type SourceEntry, type EventEntry, findEntries, findEntry, getLocale } from "../source";
import type { FieldResolvers, TypeFields } from "./field";
import { addNumber, summariseText } from "../titles-and-summaries";
import { indexProgramme, type TimedSession } from "../programme-index";
import { sessionFields } from "./session-fields";

export const listTimedSessions = (source: Source, { year }: EventEntry): TimedSession[] =>
  indexProgramme(source, year).sessions;

export const personFields: FieldResolvers<{ name: string }> = {
  initial: { type: "String!", resolve: ({ name }) => getInitial(removeTitles(name)) },
};

const speakerFields: FieldResolvers<SourceEntry<Speaker>> = {
  ...personFields,
  summary: { type: "String", resolve: ({ bio }, _, source) => summariseText(bio, source) },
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
      return telling ? `${name} (${speaker[telling]})` : addNumber(name, jsonId, namesakes, source);
    },
  },
  talks: {
    type: "[ScheduleJson!]!",
    resolve: ({ year, jsonId }, _, source) =>
      indexProgramme(source, year)
        .talksBySpeaker.get(jsonId)
        ?.map(({ talk }) => talk) ?? [],
  },
};

const editionFields: FieldResolvers<EventEntry> = {
  zone: { type: "String!", resolve: getZone },
  timeHeading: {
    type: "String!",
    resolve: (event, _, source) => timeHeading(event, getLocale(source).t),
  },
  timeZoneNote: {
    type: "String!",
    resolve: (event, _, source) => {
      const starts = listTimedSessions(source, event).map(({ start }) => start);
      return timeZoneNote(event, starts, getLocale(source).t);
    },
  },
  sessions: { type: "[ScheduleJson!]!", resolve: (event, _, source) => listTimedSessions(source, event) },
  windows: {
    type: "[DayWindow!]!",
    resolve: ({ year }, _, source) => indexProgramme(source, year).windows,
  },
  grids: {
    type: "[RoomGrid]!",
    resolve: ({ year }, _, source) => indexProgramme(source, year).grids,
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
      resolve: (_, { year, id }: Address, source) => indexProgramme(source, year).byId.get(id),
    },
    speaker: {
      type: "SpeakersJson!",
      args: ADDRESS,
      resolve: (_, { year, id }: Address, source) => findEntry(source, "speakers", { year, jsonId: id }),
    },
  },
};
