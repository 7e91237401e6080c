import { endOf, overlap } from "../../lib/programme";
import { type Context, type Fields, findEntries, findEntry } from "../source";
import { numbered, summaryOf } from "../titles-and-summaries";
import { programmeOf, type TimedSession } from "../programme-index";

/** A talk's page lists this many of the talks that run against it. The schedule has the rest. */
const MOST_ALONGSIDE = 12;

/** The other talks of a session's day that are going ahead. */
async function othersThatDay(session: TimedSession, context: Context): Promise<TimedSession[]> {
  const talks = (await programmeOf(context, session.year)).talksByDay.get(session.day) ?? [];
  return talks.filter(({ jsonId, cancelled }) => jsonId !== session.jsonId && !cancelled);
}

const alongside = async (session: TimedSession, context: Context): Promise<TimedSession[]> =>
  (await othersThatDay(session, context)).filter((other) => overlap(session, other));

/** Sessions reach GraphQL through `programmeOf`, so their times are already worked out. */
export const sessionFields: Fields<TimedSession> = {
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
