import type { Event, Session } from "../content/model";
import { isBreak } from "../lib/breaks";
import { cachedOffsetAt, dateIn, readInstant } from "../lib/moment";
import type { Slot } from "../lib/programme";
import type { Translate } from "../lib/translate";
import { formatOffset, zonePlace } from "../lib/zones";

export const zoneOf = (event: Event): string => event.timeZone ?? "UTC";

export const instantOf = (moment: string, event: Event): number | undefined =>
  readInstant(moment, zoneOf(event));

/** A session with its place in time worked out. `day` is the date that it is listed under. */
export type Timed<T extends Session> = Omit<T, "start" | "day"> & Slot & { day: string };

export function timed<T extends Session>(session: T, event: Event): Timed<T> {
  const start = instantOf(session.start, event) ?? 0;
  const day = session.day ?? dateIn(start, zoneOf(event));
  return {
    ...session,
    day,
    start,
    dayIndex: event.days?.indexOf(day) ?? -1,
    cancelled: session.status === "cancelled",
    isBreak: isBreak(session),
  };
}

/** In time order; parallel sessions in the order in which the file first names their rooms. */
export function timetable<T extends Session>(sessions: readonly T[], event: Event): Timed<T>[] {
  const rooms = new Map([...new Set(sessions.map(({ room }) => room))].map((room, place) => [room, place]));
  const placeOf = ({ room }: Timed<T>): number => rooms.get(room) ?? 0;
  return sessions
    .map((session) => timed(session, event))
    .sort((a, b) => a.start - b.start || placeOf(a) - placeOf(b));
}

const placeName = (event: Event, t: Translate): string =>
  zonePlace(zoneOf(event)) || t("schedule.zoneFallback");

/** The heading of the schedule's column in the edition's own zone. */
export const timeHeading = (event: Event, t: Translate): string =>
  t("schedule.zoneHeading", { place: (event.timeZoneLabel ?? placeName(event, t)).replace(/ time$/i, "") });

/** The zone's name with its offset, or with both offsets where the clocks change during the congress. */
export function timeZoneNote(event: Event, starts: readonly number[], t: Translate): string {
  const name = event.timeZoneName ?? t("schedule.zoneName", { place: placeName(event, t) });
  const noons = (event.days ?? []).flatMap((day) => instantOf(`${day} 12:00`, event) ?? []);
  const instants = [...noons, ...starts].sort((a, b) => a - b);
  const offsets = new Set(instants.map((instant) => formatOffset(cachedOffsetAt(instant, zoneOf(event)))));
  return offsets.size > 0 ? `${name} (${[...offsets].join(t("schedule.offsetsJoint"))})` : name;
}
