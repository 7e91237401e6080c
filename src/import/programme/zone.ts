import { DateTime, IANAZone } from "luxon";
import type { Event, Session } from "../../content/model";
import { hasOffset, isTimeZone, readMoment } from "../../content/time";
import { quote } from "../../content/wording";
import { ImportError, type ImportProblems } from "../import-error";
import { withOffset } from "../values/moment";
import type { Export } from "./export-file";

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;

function zoneFromOffsets(source: Export, editionZone: string | undefined): string {
  const moments = [...new Set(source.talks.map(({ date = "" }) => date))]
    .filter(hasOffset)
    .map((date) => DateTime.fromISO(date.replace(/ +/, "T"), { setZone: true }))
    .filter((moment) => moment.isValid);
  const fits = (zone: string): boolean =>
    moments.every((moment) => IANAZone.create(zone).offset(moment.toMillis()) === moment.offset);
  if (editionZone !== undefined && fits(editionZone)) return editionZone;

  const [offset, otherOffset] = new Set(moments.map((moment) => moment.offset));
  if (offset !== undefined && otherOffset === undefined && offset % 60 === 0) {
    // The signs of these names are the reverse of the usual ones.
    const fixed = offset === 0 ? "UTC" : `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`;
    if (isTimeZone(fixed)) return fixed;
  }
  const fitting = moments.length > 0 ? Intl.supportedValuesOf("timeZone").filter(fits) : [];
  if (fitting.length === 1 && fitting[0]) return fitting[0];
  const hint = fitting.length > 0 ? ` These fit, for example: ${fitting.slice(0, 5).join(", ")}.` : "";
  throw new ImportError(
    `The export names no known time zone, and its times do not settle one. Give it with --time-zone Area/City.${hint}`,
  );
}

/** The zone that the edition has after the import. */
export function chooseZone(
  source: Export,
  editionZone: string | undefined,
  asked: string | undefined,
  remarks: ImportProblems,
): string {
  const named = [asked, source.zoneName].find((zone) => zone !== undefined && isTimeZone(zone));
  if (named === undefined) {
    const zone = zoneFromOffsets(source, editionZone);
    const lack = source.zoneName
      ? `'s time zone ${quote(source.zoneName)} is unknown`
      : " names no time zone";
    remarks.note(`The export${lack}; ${zone} fits its times and is used. --time-zone gives another.`);
    return zone;
  }
  return editionZone !== undefined && canonical(editionZone) === canonical(named) ? editionZone : named;
}

/** Moves an edition to another zone. Times typed in the old one get its offset, so they mean what they meant. */
export function moveZone(
  event: Event,
  schedule: readonly Session[],
  zone: string,
): { event: Event; schedule: Session[] } {
  const old = event.timeZone;
  if (old === zone) return { event, schedule: [...schedule] };
  function pinned(text: string): string {
    const moment = old === undefined ? undefined : readMoment(text, old);
    return !moment || moment.toMillis() === readMoment(text, zone)?.toMillis() ? text : withOffset(moment);
  }
  const registration = event.registration && { ...event.registration };
  if (registration?.opens) registration.opens = pinned(registration.opens);
  if (registration?.closes) registration.closes = pinned(registration.closes);
  return {
    event: { ...event, timeZone: zone, timeZoneLabel: undefined, timeZoneName: undefined, registration },
    schedule: schedule.map((session) => ({ ...session, start: pinned(session.start) })),
  };
}
