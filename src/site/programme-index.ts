import type { Session } from "../content/model";
import { groupBy } from "../lib/group-by";
import { cachedOffsetAt } from "../lib/moment";
import { dayWindows, type DayWindow, endOf, valuesOf } from "../lib/programme";
import { type Timed, timetable, zoneOf } from "./edition-time";
import { memoise } from "../lib/memoise";
import { type RoomGrid, roomGrid } from "./room-grid";
import { type Source, type Entry, eventOf, type EventEntry, listOf } from "./source";

export type TimedSession = Timed<Entry<Session>> & { offset: number; endOffset: number };

/** All that is worked out from an edition's schedule. It is done once, however many pages ask. */
export interface ProgrammeIndex {
  sessions: TimedSession[];
  windows: DayWindow[];
  grids: (RoomGrid<TimedSession> | undefined)[];
  byId: Map<string, TimedSession>;
  /** These three leave out the breaks. */
  talksByDay: Map<string, TimedSession[]>;
  talksByTopic: Map<string, TimedSession[]>;
  talksBySpeaker: Map<string, { talk: TimedSession }[]>;
}

const indexOf = memoise((entries: Entry<Session>[], event: EventEntry): ProgrammeIndex => {
  const zone = zoneOf(event);
  const sessions = timetable(entries, event).map((session) => ({
    ...session,
    offset: cachedOffsetAt(session.start, zone),
    endOffset: cachedOffsetAt(endOf(session), zone),
  }));
  const talks = sessions.filter(({ isBreak }) => !isBreak);
  const byDay = groupBy(sessions, ({ day }) => day);
  const rooms = valuesOf(entries, "room");
  const appearances = talks.flatMap((talk) => [...new Set(talk.speakers)].map((id) => ({ id, talk })));
  return {
    sessions,
    windows: dayWindows(sessions),
    grids: (event.days ?? []).map((day) => roomGrid(byDay.get(day) ?? [], rooms)),
    byId: new Map(sessions.map((session) => [session.jsonId, session])),
    talksByDay: groupBy(talks, ({ day }) => day),
    talksByTopic: groupBy(talks, ({ topic }) => topic),
    talksBySpeaker: groupBy(appearances, ({ id }) => id),
  };
});

export const programmeOf = (source: Source, year: number): ProgrammeIndex =>
  indexOf(listOf<Session>(source, "schedule", year), eventOf(source, year));
