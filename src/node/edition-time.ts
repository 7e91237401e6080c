import { type Event, isBreak, type Session } from "../content/model";
import { readMoment, sessionDay } from "../content/time";
import { formatOffset, offsetAt, zonePlace } from "../lib/zones";
import type { Slot } from "../lib/programme";

export const zoneOf = (event: Event): string => event.timeZone ?? "UTC";

export const instantOf = (moment: string, event: Event): number | undefined =>
  readMoment(moment, zoneOf(event))?.toMillis();

/** A session with its place in time worked out. `day` is the date that it is listed under. */
export type Timed<T extends Session> = Omit<T, "start" | "day"> & Slot & { day: string };

export function timed<T extends Session>(session: T, event: Event): Timed<T> {
  const day = sessionDay(session, zoneOf(event)) ?? "";
  return {
    ...session,
    day,
    start: instantOf(session.start, event) ?? 0,
    dayIndex: event.days?.indexOf(day) ?? -1,
    cancelled: session.status === "cancelled",
    isBreak: isBreak(session),
  };
}

/** In time order; parallel sessions by room, then as the file lists them. */
export function timetable<T extends Session>(sessions: readonly T[], event: Event): Timed<T>[] {
  const rooms = [...new Set(sessions.map(({ room }) => room))];
  return sessions
    .map((session) => timed(session, event))
    .sort((a, b) => a.start - b.start || rooms.indexOf(a.room) - rooms.indexOf(b.room));
}

const placeOf = (event: Event): string => zonePlace(zoneOf(event)) || "Congress";

/** The heading of the schedule's column in the edition's own zone. */
export const timeHeading = (event: Event): string =>
  `${(event.timeZoneLabel ?? placeOf(event)).replace(/ time$/i, "")} Time`;

/** The zone's name with its offset, or with both offsets where the clocks change during the congress. */
export function timeZoneNote(event: Event, starts: readonly number[]): string {
  const name = event.timeZoneName ?? `${placeOf(event)} time`;
  const noons = (event.days ?? []).flatMap((day) => instantOf(`${day} 12:00`, event) ?? []);
  const instants = [...noons, ...starts].sort((a, b) => a - b);
  const offsets = [...new Set(instants.map((instant) => formatOffset(offsetAt(instant, zoneOf(event)))))];
  return offsets.length > 0 ? `${name} (${offsets.join(", then ")})` : name;
}
