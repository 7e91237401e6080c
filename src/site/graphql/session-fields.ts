import { getEnd, overlap } from "../../lib/programme/sessions";
import { type Source, findEntry, getLocale, getSite } from "../source";
import type { FieldResolvers } from "./field";
import { titleFields } from "./title-fields";
import { plainTitle } from "../maths";
import { addNumber, summariseText } from "../titles-and-summaries";
import { indexProgramme, type TimedSession } from "../programme-index";

/** A talk's page lists this many of the talks that run against it. The schedule has the rest. */
const MOST_ALONGSIDE = 12;

/** The other talks of a session's day that are going ahead. */
function othersThatDay(session: TimedSession, source: Source): TimedSession[] {
  const talks = indexProgramme(source, session.year).talksByDay.get(session.day) ?? [];
  return talks.filter(({ jsonId, cancelled }) => jsonId !== session.jsonId && !cancelled);
}

const alongside = (session: TimedSession, source: Source): TimedSession[] =>
  othersThatDay(session, source).filter((other) => overlap(session, other));

/** Sessions reach GraphQL through `programmeOf`, so their times are already worked out. */
export const sessionFields: FieldResolvers<TimedSession> = {
  ...titleFields("topic"),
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
        plainTitle(topic, getSite(source)),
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
  window: {
    type: "DayWindow",
    resolve: ({ year, dayIndex }, _, source) =>
      indexProgramme(source, year).windows.find((day) => day.dayIndex === dayIndex),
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
    resolve: (session, _, source) => alongside(session, source).slice(0, MOST_ALONGSIDE),
  },
  alongsideCount: {
    type: "Int!",
    resolve: (session, _, source) => alongside(session, source).length,
  },
  nextInRoom: {
    type: "ScheduleJson",
    resolve: (session, _, source) =>
      othersThatDay(session, source).find(
        ({ room, start }) => room === session.room && start >= getEnd(session),
      ),
  },
};
