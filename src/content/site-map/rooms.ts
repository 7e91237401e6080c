import { isBreak } from "../../lib/programme/sessions";
import { listPath, roomPath } from "../../lib/addresses/routes";
import type { Route } from "./route";
import { roomSlugs } from "./slugs";

/** The rooms in which there is a talk, each with its slug. A foyer that has only breaks needs no sign. */
export const listRoomSlugs = (
  sessions: readonly ({ room?: string; kind?: string } | undefined)[],
): Map<string, string> =>
  roomSlugs(sessions.flatMap((session) => (session?.room && !isBreak(session) ? session.room : [])));

/** A page for each room, and one for the lobby. */
export function roomRoutes(year: number, sessions: Parameters<typeof listRoomSlugs>[0]): Route[] {
  const rooms = [...listRoomSlugs(sessions)].map(([room, slug]) => ({
    path: roomPath(year, slug),
    context: { year, room, isDoor: true },
  }));
  const lobby = rooms.length > 0 ? [{ path: listPath("rooms", year), context: { year } }] : [];
  return [...lobby, ...rooms].map((route) => ({ ...route, template: "rooms", isRenamedOnCollision: true }));
}
