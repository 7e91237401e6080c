import type { Session } from "../../content/model";
import { listRoomSlugs } from "../../content/site-map/rooms";
import { groupBy } from "../../lib/util/group-by";
import { memoise } from "../../lib/util/memoise";
import { listPath, roomPath } from "../../lib/addresses/routes";
import { indexProgramme, type TimedSession } from "../programme-index";
import { getSiteAddress, type EventEntry, getList, type Source } from "../source";
import type { TypeFields } from "./field";

/** Each room's slug, by its name in `sessions`. It is made from the main language, so it is the same in all. */
const getRoomSlugs = memoise((sessions: Session[], originals: Session[]) => {
  const names = new Map(originals.map(({ room }, index) => [room, sessions[index]?.room]));
  return [...listRoomSlugs(originals)].map(([room, slug]) => [names.get(room) ?? room, slug] as const);
});

/** The address of each room of an edition, by its name. */
const listRoomPaths = (source: Source, year: number): [name: string, path: string][] =>
  getRoomSlugs(
    getList<Session>(source, "schedule", year),
    getList<Session>(source.inLanguage(undefined), "schedule", year),
  ).map(([name, slug]) => [name, getSiteAddress(source, roomPath(year, slug))]);

function listRoomsWithSessions(
  { year }: EventEntry,
  { name: only }: { name?: string },
  source: Source,
): object[] {
  // A break with no room is a break in every room.
  const { sessions } = indexProgramme(source, year);
  const byRoom = groupBy(sessions, ({ room, isBreak }) => room ?? (isBreak ? "" : undefined));
  const rooms = listRoomPaths(source, year)
    .filter(([name]) => !only || name === only)
    .map(([name, path]) => {
      const own = byRoom.get(name) ?? [];
      const days = new Set(own.map(({ day }) => day));
      const breaks = (byRoom.get("") ?? []).filter(({ day }) => days.has(day));
      return { name, path, sessions: [...own, ...breaks].sort((a, b) => a.start - b.start) };
    });
  // The lobby also shows the sessions that have no room, as a room without a name or a page.
  const roomless = only ? [] : sessions.filter(({ room, isBreak }) => !room && !isBreak);
  return roomless.length > 0 ? [{ name: "", path: "", sessions: roomless }, ...rooms] : rooms;
}

export const roomTypes: TypeFields = {
  Room: { name: { type: "String!" }, path: { type: "String!" }, sessions: { type: "[ScheduleJson!]!" } },
  EventJson: {
    rooms: { type: "[Room!]!", args: { name: "String" }, resolve: listRoomsWithSessions },
    lobbyPath: {
      type: "String",
      resolve: ({ year }: EventEntry, _, source) =>
        listRoomPaths(source, year).length > 0 ? getSiteAddress(source, listPath("rooms", year)) : null,
    },
  },
  ScheduleJson: {
    roomPath: {
      type: "String",
      resolve: ({ year, room }: TimedSession, _, source) =>
        listRoomPaths(source, year).find(([name]) => name === room)?.[1],
    },
  },
};
