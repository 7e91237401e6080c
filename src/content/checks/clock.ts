import { IANAZone } from "luxon";
import { DAY, MINUTE } from "../../lib/dates";
import type { ProblemList } from "../problem";
import type { JsonFile } from "../read/json-file";
import { type JsonPath, keyOf } from "../read/json-path";
import { hasOffset, readAsUtc } from "../time";
import { quote } from "../wording";

/** Tells times in one zone, as milliseconds. */
export interface Clock {
  /** The instant that a field names. It reports a time that the clocks skip or repeat. */
  instantOf(text: string, json: JsonFile, ...path: JsonPath): number | undefined;
  dateAt(instant: number): string;
}

export function clockFor(zoneName: string, problems: ProblemList): Clock {
  const zone = IANAZone.create(zoneName);
  // Asking a zone for its offset is slow, and on all but two days a year one answer serves the whole day.
  const atMidnight = new Map<number, number>();
  function offsetOnDay(day: number): number {
    if (!atMidnight.has(day)) atMidnight.set(day, zone.offset(day * DAY) * MINUTE);
    return atMidnight.get(day) ?? 0;
  }
  function offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY);
    return offsetOnDay(day) === offsetOnDay(day + 1) ? offsetOnDay(day) : zone.offset(instant) * MINUTE;
  }

  return {
    dateAt: (instant) => new Date(instant + offsetAt(instant)).toISOString().slice(0, 10),
    instantOf(text, json, ...path) {
      const asUtc = readAsUtc(text);
      if (asUtc === undefined || hasOffset(text)) return asUtc;
      const offsets = new Set([offsetAt(asUtc - DAY), offsetAt(asUtc + DAY)]);
      const instants = [...offsets]
        .map((offset) => asUtc - offset)
        .filter((at) => at + offsetAt(at) === asUtc);
      if (instants.length === 1) return instants[0];

      const typed = `"${keyOf(path)}" is ${quote(text)}`;
      if (instants.length === 0) {
        const message = `${typed}, but the clocks in ${zoneName} skip that time when they go forward.`;
        problems.error(json.placeOf(...path), message, "Give a time before or after the change.");
      } else {
        const [first, second] = instants.map((at) => quote(text + zone.formatOffset(at, "short")));
        const message = `${typed}, which comes twice in ${zoneName} when the clocks go back.`;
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
