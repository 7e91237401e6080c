import type { Event, Session } from "../content/model";
import { isBreak, type TimeSlot } from "../lib/programme/sessions";
import { getCachedOffset, formatIsoDate, readInstant } from "../lib/time/moment";
import type { Translate } from "../lib/text/translate";
import { formatOffset, getZoneCity } from "../lib/time/zones";

export const getZone = (event: Event): string => event.timeZone ?? "UTC";

export const readEditionTime = (moment: string, event: Event): number | undefined =>
  readInstant(moment, getZone(event));

/** A session with its place in time worked out. `day` is the date that it is listed under. */
export type Timed<T extends Session> = Omit<T, "start" | "day"> & TimeSlot & { day: string };

function addTimes<T extends Session>(session: T, event: Event): Timed<T> {
  const start = readEditionTime(session.start, event) ?? 0;
  const day = session.day ?? formatIsoDate(start, getZone(event));
  return {
    ...session,
    day,
    start,
    dayIndex: event.days?.indexOf(day) ?? -1,
    cancelled: session.status === "cancelled",
    isBreak: isBreak(session),
  };
}

/**
 * Adds times to the sessions and sorts them by start. Parallel sessions follow the order in which the file first
 * names their rooms.
 */
export function sortSessions<T extends Session>(sessions: readonly T[], event: Event): Timed<T>[] {
  const rooms = new Map([...new Set(sessions.map(({ room }) => room))].map((room, place) => [room, place]));
  const getRoomOrder = ({ room }: Timed<T>): number => rooms.get(room) ?? 0;
  return sessions
    .map((session) => addTimes(session, event))
    .sort((a, b) => a.start - b.start || getRoomOrder(a) - getRoomOrder(b));
}

const getPlaceName = (event: Event, t: Translate): string =>
  getZoneCity(getZone(event)) || t("schedule.zoneFallback");

/** The heading of the schedule's column in the edition's own zone. */
export const formatTimeHeading = (event: Event, t: Translate): string =>
  t("schedule.zoneHeading", {
    place: (event.timeZoneLabel ?? getPlaceName(event, t)).replace(/ time$/i, ""),
  });

/** The zone's name with its offset, or with both offsets where the clocks change during the congress. */
export function formatTimeZoneNote(event: Event, starts: readonly number[], t: Translate): string {
  const name = event.timeZoneName ?? t("schedule.zoneName", { place: getPlaceName(event, t) });
  const noons = (event.days ?? []).flatMap((day) => readEditionTime(`${day} 12:00`, event) ?? []);
  const instants = [...noons, ...starts].sort((a, b) => a - b);
  const offsets = new Set(instants.map((instant) => formatOffset(getCachedOffset(instant, getZone(event)))));
  // The space is not part of the phrase, since a words file is trimmed when it is read.
  return offsets.size > 0 ? `${name} (${[...offsets].join(`${t("schedule.offsetsJoint")} `)})` : name;
}
