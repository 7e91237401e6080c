import { formatIsoDate, listInstants, toInstant, parseMoment } from "../../lib/time/moment";
import { MINUTE } from "../../lib/time/dates";
import type { Event } from "../model/event";
import type { ProblemList } from "../problem";
import type { ParsedFile } from "../read/parsed-file";
import { type JsonPath, getLastKey } from "../read/json-path";
import { type Deadline, readDeadline } from "../time";

/** Converts between typed times and timestamps in one time zone. */
export interface Clock {
  /** Returns the timestamp of a field's time, and reports a time that is skipped or repeated when the clocks change. */
  readInstant(text: string, json: ParsedFile, ...path: JsonPath): number | undefined;
  getDate(instant: number): string;
}

/** Formats an offset from UTC, such as "+05:45". */
export function formatUtcOffset(milliseconds: number): string {
  const size = new Date(Math.round(Math.abs(milliseconds) / MINUTE) * MINUTE).toISOString().slice(11, 16);
  return (milliseconds < 0 ? "-" : "+") + size;
}

export function createClock(zone: string, problems: ProblemList): Clock {
  return {
    getDate: (instant) => formatIsoDate(instant, zone),
    readInstant(text, json, ...path) {
      const moment = parseMoment(text);
      if (!moment || moment.offset !== undefined) return moment && toInstant(moment, zone);
      const instants = listInstants(moment.wall, zone);
      if (instants.length === 1) return instants[0];

      const typed = { key: getLastKey(path) ?? "", text, zone };
      if (instants.length === 0) {
        problems.error(json.locate(...path), "skipped-time", typed);
      } else {
        problems.warning(json.locate(...path), "repeated-time", {
          ...typed,
          offsets: instants.map((instant) => formatUtcOffset(moment.wall - instant)),
        });
      }
      return instants[0];
    },
  };
}

/** Reads a field that holds a deadline in the zone of `event`, and reports a time that has no zone to be read in. */
export function checkDeadline(
  text: string | undefined,
  event: ParsedFile<Event>,
  problems: ProblemList,
  json: ParsedFile,
  ...path: JsonPath
): Deadline | undefined {
  const zone = event.valid?.timeZone;
  const deadline = readDeadline(text ?? "", zone ?? "UTC");
  if (text === undefined || deadline?.form !== "time" || deadline.offset !== undefined) return deadline;
  if (zone) createClock(zone, problems).readInstant(text, json, ...path);
  else if (!event.isFaulty("timeZone")) {
    problems.error(json.locate(...path), "time-without-zone", {
      key: getLastKey(path) ?? "",
      text,
      isInEvent: json === event,
    });
  }
  return deadline;
}
