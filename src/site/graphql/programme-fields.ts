import type { Speaker } from "../../content/model";
import { removeTitles } from "../../lib/text/names";
import { getInitial } from "../../lib/text/strings";
import { formatTimeHeading, formatTimeZoneNote, getZone } from "../edition-time";
import {
  type EventEntry,
  findEntries,
  findEntry,
  getLocale,
  getSite,
  type Source,
  type SourceEntry,
} from "../source";
import type { FieldResolvers, TypeFields } from "./field";
import { addNumber, summariseText } from "../titles-and-summaries";
import { indexProgramme, type TimedSession } from "../programme-index";
import { getEnd, overlap } from "../../lib/programme/sessions";
import { createTitleFields } from "./model-types";
import { toPlainTitle } from "../maths";

/** A talk's page lists at most this many parallel talks. */
const MOST_ALONGSIDE = 12;

/** The other talks of a session's day that are going ahead. */
function listOtherTalksThatDay(session: TimedSession, source: Source): TimedSession[] {
  const talks = indexProgramme(source, session.year).talksByDay.get(session.day) ?? [];
  return talks.filter(({ jsonId, cancelled }) => jsonId !== session.jsonId && !cancelled);
}

const listParallelTalks = (session: TimedSession, source: Source): TimedSession[] =>
  listOtherTalksThatDay(session, source).filter((other) => overlap(session, other));

/** The fields of a session. Sessions come from `indexProgramme`, so their times are already computed. */
const sessionFields: FieldResolvers<TimedSession> = {
  ...createTitleFields("topic"),
  start: { type: "Float!" },
  day: { type: "String!" },
  dayIndex: { type: "Int!" },
  offset: { type: "Int!" },
  endOffset: { type: "Int!" },
  cancelled: { type: "Boolean!" },
  isBreak: { type: "Boolean!" },
  summary: { type: "String", resolve: ({ abstract }, _, source) => summariseText(abstract, source) },
  languageName: {
    type: "String",
    resolve: ({ language }, _, source) =>
      language &&
      new Intl.DisplayNames(getLocale(source).language, { type: "language" }).of(
        new Intl.Locale(language).baseName,
      ),
  },
  pageTitle: {
    type: "String!",
    resolve: ({ topic, year, jsonId }, _, source) =>
      addNumber(
        toPlainTitle(topic, getSite(source)),
        jsonId,
        indexProgramme(source, year).talksByTopic.get(topic) ?? [],
        source,
      ),
  },
  area: {
    type: "String!",
    resolve: (session, _, source) =>
      indexProgramme(source, session.year).grids[session.dayIndex]?.areas.get(session) ?? "",
  },
  speakers: {
    type: "[SpeakersJson!]!",
    resolve: ({ speakers, year }, _, source) => {
      const found = [...new Set(speakers)].map((jsonId) => findEntry(source, "speakers", { year, jsonId }));
      return found.filter(Boolean);
    },
  },
  alongside: {
    type: "[ScheduleJson!]!",
    resolve: (session, _, source) => listParallelTalks(session, source).slice(0, MOST_ALONGSIDE),
  },
  alongsideCount: {
    type: "Int!",
    resolve: (session, _, source) => listParallelTalks(session, source).length,
  },
  nextInRoom: {
    type: "ScheduleJson",
    resolve: (session, _, source) =>
      listOtherTalksThatDay(session, source).find(
        ({ room, start }) => room === session.room && start >= getEnd(session),
      ),
  },
};

export const listTimedSessions = (source: Source, { year }: EventEntry): TimedSession[] =>
  indexProgramme(source, year).sessions;

export const personFields: FieldResolvers<{ name: string }> = {
  initial: { type: "String!", resolve: ({ name }) => getInitial(removeTitles(name)) },
};

const speakerFields: FieldResolvers<SourceEntry<Speaker>> = {
  ...personFields,
  summary: { type: "String", resolve: ({ bio }, _, source) => summariseText(bio, source) },
  // Speakers with the same name are told apart by affiliation or job title, or else by a number.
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
    resolve: (event, _, source) => formatTimeHeading(event, getLocale(source).t),
  },
  timeZoneNote: {
    type: "String!",
    resolve: (event, _, source) => {
      const starts = listTimedSessions(source, event).map(({ start }) => start);
      return formatTimeZoneNote(event, starts, getLocale(source).t);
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
