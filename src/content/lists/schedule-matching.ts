import { isBreak } from "../../lib/programme/breaks";
import { readInstant } from "../../lib/time/moment";
import { namesABreak } from "./break-names";
import type { Session } from "./schedule-entry";
import type { Key, MatchingRules } from "./sheet";
import { combineKeys, orNone, textKey, without } from "./sheet-keys";

/** A title that only holds a slot: "Keynote Two", "Invited talk 3", "TBA". */
const HOLDS_A_SLOT =
  /\btb[acd]\b|to be (?:announced|confirmed)|^(?:(?:opening|closing|invited|keynote|plenary|sponsor|contributed) )*(?:keynote|plenary|talk|speaker|lecture|speech|panel|workshop|tutorial|session|slot)(?:[ #-]*\w{1,5})?$/;

const topic: Key<Session> = (session) => textKey(session.topic);
const room: Key<Session> = (session) => session.room && textKey(session.room);
const speakers: Key<Session> = (session) => session.speakers?.toSorted().join() || undefined;
const pause: Key<Session> = (session) => String(namesABreak(session.topic ?? ""));

// A pretalx talk's `sourceId` is "code/guid". The code stays, but the guid changes when the talk gains a slot.
const code: Key<Session> = ({ sourceId }) => /^(.+)\//.exec(sourceId ?? "")?.[1];
const guid: Key<Session> = ({ sourceId }) => /[\da-f]{8}-[\da-f-]{27}$/i.exec(sourceId ?? "")?.[0];

/** A "break" that only its topic implied neither overrules a kind set by hand nor outlives that topic. */
function kindAfter(old: Session, updated: Session, given: string | undefined): string | undefined {
  if (namesABreak(updated.topic)) return given === "break" ? (old.kind ?? given) : updated.kind;
  return given === undefined && isBreak(old) && namesABreak(old.topic) ? undefined : updated.kind;
}

export function scheduleMatching(zone: string): MatchingRules<Session> {
  const start: Key<Session> = (session) => session.start && String(readInstant(session.start, zone));
  const repeat = combineKeys(topic, start, orNone(room), orNone(speakers));
  const talk = combineKeys(topic, speakers);
  const slot = combineKeys(start, orNone(room), pause);
  return {
    title: (session) => session.topic ?? "",
    repeat,
    steps: [
      { key: guid, acrossSources: true },
      { key: combineKeys(code, start), acrossSources: true, several: "fill" },
      { key: code, acrossSources: true, several: "fill" },
      { key: (session) => guid(session) && repeat(session), acrossSources: true },
      // The first release kept the guid alone, so a talk whose guid has changed since is known by what it is.
      {
        key: (row) => code(row) && talk(row),
        entryKey: without(code, (old) => guid(old) && talk(old)),
        acrossSources: true,
        several: "fill",
      },
      // The topic decides. Where it repeats, the other fields tell its sessions apart.
      { key: repeat, several: "pair" },
      { key: combineKeys(topic, start, room) },
      { key: combineKeys(topic, speakers) },
      { key: combineKeys(topic, start) },
      { key: combineKeys(topic, room) },
      { key: (session) => session.topic && topic(session), several: "stop" },
      // A break has no address to lose.
      { key: (session) => (isBreak(session) ? topic(session) : undefined), several: "pair" },
      { key: combineKeys(speakers, start), several: "stop" },
      // An earlier import took the speaker's name for the title, and made the id from it.
      {
        key: combineKeys(speakers, start),
        entryKey: without(
          speakers,
          combineKeys(({ id }) => id, start),
        ),
      },
      { key: without(speakers, slot) },
      { key: slot, entryKey: (old) => (HOLDS_A_SLOT.test(textKey(old.topic)) ? slot(old) : undefined) },
      { key: combineKeys(slot, room), entryKey: without(speakers, combineKeys(slot, room)) },
    ],
    newIds: { fallback: "session" },
    isLinkedTo: true,
    adjust(updated, old, fields) {
      const hasMoved = start(old) !== start(updated);
      return {
        ...updated,
        start: hasMoved ? updated.start : old.start,
        day: fields.day ?? (hasMoved ? undefined : old.day),
        kind: kindAfter(old, updated, fields.kind),
      };
    },
  };
}
