import { dateIn, instantsAt, instantOfMoment, parseMoment } from "../../lib/moment";
import { MINUTE } from "../../lib/dates";
import type { Event } from "../model/event";
import type { ProblemList } from "../problem";
import type { ParsedFile } from "../read/parsed-file";
import { type JsonPath, keyOf } from "../read/json-path";
import { type Deadline, readDeadline } from "../time";
import { quote } from "../wording";

/** Tells times in one zone, as milliseconds. */
export interface Clock {
  /** The instant that a field names. It reports a time that the clocks skip or repeat. */
  instantOf(text: string, json: ParsedFile, ...path: JsonPath): number | undefined;
  dateAt(instant: number): string;
}

/** "+05:45" */
export function offsetText(milliseconds: number): string {
  const size = new Date(Math.round(Math.abs(milliseconds) / MINUTE) * MINUTE).toISOString().slice(11, 16);
  return (milliseconds < 0 ? "-" : "+") + size;
}

export function clockFor(zone: string, problems: ProblemList): Clock {
  return {
    dateAt: (instant) => dateIn(instant, zone),
    instantOf(text, json, ...path) {
      const moment = parseMoment(text);
      if (!moment || moment.offset !== undefined) return moment && instantOfMoment(moment, zone);
      const instants = instantsAt(moment.wall, zone);
      if (instants.length === 1) return instants[0];

      const typed = `"${keyOf(path)}" is ${quote(text)}`;
      if (instants.length === 0) {
        const message = `${typed}, but the clocks in ${zone} skip that time when they go forward.`;
        problems.error(json.placeOf(...path), message, "Give a time before or after the change.");
      } else {
        const [first, second] = instants.map((instant) => quote(text + offsetText(moment.wall - instant)));
        const message = `${typed}, which comes twice in ${zone} when the clocks go back.`;
        problems.warning(
          json.placeOf(...path),
          message,
          `Write ${first} for the first or ${second} for the second.`,
        );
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
  if (zone) clockFor(zone, problems).instantOf(text, json, ...path);
  else if (!event.isFaulty("timeZone")) {
    const message = `"${keyOf(path)}" is ${quote(text)}, but this edition has no "timeZone" to read it in.`;
    problems.error(
      json.placeOf(...path),
      message,
      `Add "timeZone" to ${json === event ? "this file" : "event.json"}.`,
    );
  }
  return deadline;
}
