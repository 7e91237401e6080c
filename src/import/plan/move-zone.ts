import { allLists } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import type { Event, Session } from "../../content/model";
import { setValue } from "../../content/read/json-path";
import { readInstant } from "../../lib/time/moment";
import { unlessRefused } from "../import-error";
import type { Job } from "../job";
import { startListChange } from "../merge/types";
import type { StoredFile } from "../store/edition";
import { appendOffset } from "../values/moment";
import { type Draft, createDraft } from "./plan";

/** A file's value, with the old zone's offset on each time that the new zone would move. */
function pinned<T>({ value, mentions }: StoredFile<T>, from: string, to: string): T {
  const copy = structuredClone(value);
  for (const { path, text, holds } of mentions) {
    const instant = holds === "moment" || holds === "deadline" ? readInstant(text, from) : undefined;
    if (instant !== undefined && instant !== readInstant(text, to))
      setValue(copy, path, appendOffset(instant, from));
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
    const stored = unlessRefused(() => edition.read(name)) as StoredFile<ListEntry[]> | undefined;
    const hasTimes = stored?.mentions.some(({ holds }) => holds === "moment" || holds === "deadline");
    return stored && hasTimes
      ? [createDraft(name, { ...startListChange(stored.value), after: pinned(stored, old, zone) })]
      : [];
  });
  return {
    event: { ...pinned(event, old, zone), timeZone: zone, timeZoneLabel: undefined, timeZoneName: undefined },
    sessions: pinned(schedule, old, zone),
    drafts,
  };
}
