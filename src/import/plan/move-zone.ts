import { allLists } from "../../content/lists";
import type { Entry } from "../../content/lists/sheet";
import type { Event, Session } from "../../content/model";
import { setAt } from "../../content/read/json-path";
import { readInstant } from "../../lib/moment";
import { unlessRefused } from "../import-error";
import type { Job } from "../job";
import { unchanged } from "../merge/types";
import type { StoredFile } from "../store/edition";
import { withOffset } from "../values/moment";
import { type Draft, draftOf } from "./plan";

/** A file's value, with the old zone's offset on each time that the new zone would move. */
function pinned<T>({ value, mentions }: StoredFile<T>, from: string, to: string): T {
  const copy = structuredClone(value);
  for (const { path, text, holds } of mentions) {
    const instant = holds === "moment" || holds === "deadline" ? readInstant(text, from) : undefined;
    if (instant !== undefined && instant !== readInstant(text, to))
      setAt(copy, path, withOffset(instant, from));
  }
  return copy;
}

/** Moves an edition to another zone, so that every time which is typed in it means what it meant. */
export function moveZone(
  zone: string,
  { edition, problems }: Job,
): { event: Event; sessions: Session[]; drafts: Draft[] } {
  const [event, schedule] = [edition.read("event"), edition.read("schedule")];
  const old = event.value.timeZone;
  if (old === undefined || old === zone)
    return { event: { ...event.value, timeZone: zone }, sessions: schedule.value, drafts: [] };
  problems.note(
    `The zone moves from ${old} to ${zone}.`,
    "Times typed earlier get the old offset, so their moments stay.",
  );
  const drafts = allLists().flatMap(([name]) => {
    const stored = unlessRefused(() => edition.read(name)) as StoredFile<Entry[]> | undefined;
    const hasTimes = stored?.mentions.some(({ holds }) => holds === "moment" || holds === "deadline");
    return stored && hasTimes
      ? [draftOf(name, { ...unchanged(stored.value), after: pinned(stored, old, zone) })]
      : [];
  });
  return {
    event: { ...pinned(event, old, zone), timeZone: zone, timeZoneLabel: undefined, timeZoneName: undefined },
    sessions: pinned(schedule, old, zone),
    drafts,
  };
}
