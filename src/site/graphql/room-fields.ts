import { roomsOf } from "../../content/site-map/rooms";
import { groupBy } from "../../lib/group-by";
import { memoise } from "../../lib/memoise";
import { listPath, roomPath } from "../../lib/routes";
import { programmeOf, type TimedSession } from "../programme-index";
import { addressOf, type EventEntry, listOf, type Source } from "../source";
import type { TypeFields } from "./field";

const slugsIn = memoise(roomsOf);

/** The address of each room of an edition, by its name. */
const roomPaths = (source: Source, year: number): [name: string, path: string][] =>
  [...slugsIn(listOf(source, "schedule", year))].map(([name, slug]) => [
    name,
    addressOf(source, roomPath(year, slug)),
  ]);

function roomsWithSessions(
  { year }: EventEntry,
  { name: only }: { name?: string },
  source: Source,
): object[] {
  // A break with no room is a break in every room.
  const byRoom = groupBy(
    programmeOf(source, year).sessions,
    ({ room, isBreak }) => room ?? (isBreak ? "" : undefined),
  );
  return roomPaths(source, year)
    .filter(([name]) => !only || name === only)
    .map(([name, path]) => {
      const own = byRoom.get(name) ?? [];
      const days = new Set(own.map(({ day }) => day));
      const breaks = (byRoom.get("") ?? []).filter(({ day }) => days.has(day));
      return { name, path, sessions: [...own, ...breaks].sort((a, b) => a.start - b.start) };
    });
}

export const roomTypes: TypeFields = {
  Room: { name: { type: "String!" }, path: { type: "String!" }, sessions: { type: "[ScheduleJson!]!" } },
  EventJson: {
    rooms: { type: "[Room!]!", args: { name: "String" }, resolve: roomsWithSessions },
    lobbyPath: {
      type: "String",
      resolve: ({ year }: EventEntry, _, source) =>
        roomPaths(source, year).length > 0 ? addressOf(source, listPath("rooms", year)) : null,
    },
  },
  ScheduleJson: {
    roomPath: {
      type: "String",
      resolve: ({ year, room }: TimedSession, _, source) =>
        roomPaths(source, year).find(([name]) => name === room)?.[1],
    },
  },
};
