import type { Session } from "../content/model";
import { groupBy } from "../lib/util/group-by";
import { getCachedOffset } from "../lib/time/moment";
import { listDayWindows, type DayWindow, getEnd, listDistinctValues } from "../lib/programme/sessions";
import { type Timed, sortSessions, getZone } from "./edition-time";
import { memoise } from "../lib/util/memoise";
import { type RoomGrid, buildRoomGrid } from "./room-grid";
import { type Source, type SourceEntry, getEvent, type EventEntry, getList } from "./source";

export type TimedSession = Timed<SourceEntry<Session>> & {
  offset: number;
  endOffset: number;
  originalKind?: string;
};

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

const buildProgrammeIndex = memoise(
  (entries: SourceEntry<Session>[], originals: Session[], event: EventEntry): ProgrammeIndex => {
    const zone = getZone(event);
    const sessions = sortSessions(entries, event).map((session) => ({
      ...session,
      originalKind: originals[session.position]?.kind,
      offset: getCachedOffset(session.start, zone),
      endOffset: getCachedOffset(getEnd(session), zone),
    }));
    const talks = sessions.filter(({ isBreak }) => !isBreak);
    const byDay = groupBy(sessions, ({ day }) => day);
    const rooms = listDistinctValues(entries, "room");
    const appearances = talks.flatMap((talk) => [...new Set(talk.speakers)].map((id) => ({ id, talk })));
    return {
      sessions,
      windows: listDayWindows(sessions),
      grids: (event.days ?? []).map((day) => buildRoomGrid(byDay.get(day) ?? [], rooms)),
      byId: new Map(sessions.map((session) => [session.jsonId, session])),
      talksByDay: groupBy(talks, ({ day }) => day),
      talksByTopic: groupBy(talks, ({ topic }) => topic),
      talksBySpeaker: groupBy(appearances, ({ id }) => id),
    };
  },
);

export const indexProgramme = (source: Source, year: number): ProgrammeIndex =>
  buildProgrammeIndex(
    getList<Session>(source, "schedule", year),
    getList<Session>(source.inLanguage(undefined), "schedule", year),
    getEvent(source, year),
  );
