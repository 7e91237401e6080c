import { textKey } from "../../lib/text/keys";
import { MINUTE } from "../../lib/time/dates";
import { groupBy } from "../../lib/util/group-by";
import type { Timing } from "./timing";

export interface TimedRow {
  timing: Timing;
  room?: string;
  track?: string;
  isBreak?: boolean;
}

/** Without rooms, tracks stand for them, but only where two tracks run at once. */
function laneReader(slots: readonly TimedRow[]): (slot: TimedRow) => string {
  const atOnce = [...groupBy(slots, ({ timing }) => String(timing.instant)).values()];
  const byTrack =
    slots.every(({ room }) => !room) &&
    atOnce.some((group) => new Set(group.map(({ track }) => track)).size > 1);
  const laneOf = ({ room, track }: TimedRow): string => textKey(byTrack ? track : room);
  // Coffee in the foyer is for all rooms, like a break that names none.
  const lanes = new Set(slots.filter(({ isBreak }) => !isBreak).map(laneOf));
  return (slot) => (lanes.has(laneOf(slot)) ? laneOf(slot) : "");
}

/** The minutes from each slot to the next of its day and room. One with no room, such as a break, is for all rooms. */
export function minutesUntilNext(slots: readonly TimedRow[]): Map<TimedRow, number> {
  const laneOf = laneReader(slots);
  const lengths = new Map<TimedRow, number>();
  for (const day of groupBy(slots, ({ timing }) => timing.date).values()) {
    const nextIn = new Map<string, number>();
    let next = Infinity;
    const latestFirst = day.toSorted((a, b) => b.timing.instant - a.timing.instant);
    for (const [start, group] of groupBy(latestFirst, ({ timing }) => String(timing.instant))) {
      for (const slot of group) {
        const lane = laneOf(slot);
        const until = lane === "" ? next : Math.min(nextIn.get(lane) ?? Infinity, nextIn.get("") ?? Infinity);
        if (until < Infinity) lengths.set(slot, (until - slot.timing.instant) / MINUTE);
      }
      next = Number(start);
      for (const slot of group) nextIn.set(laneOf(slot), next);
    }
  }
  return lengths;
}
