import { isBreak, type Session, sessionSchema } from "../../content/model";
import { namesABreak } from "../values/breaks";
import { readableIds } from "../values/ids";
import { instantsIn } from "../values/moment";
import { textKey } from "../values/text";
import type { Key, Rules } from "./types";

const topic: Key<Session> = (session) => textKey(session.topic ?? "");
const room: Key<Session> = (session) => session.room && textKey(session.room);
const speakers: Key<Session> = (session) => session.speakers?.toSorted().join() || undefined;
const pause: Key<Session> = (session) => String(namesABreak(session.topic ?? ""));

const all =
  (...keys: Key<Session>[]): Key<Session> =>
  (session) => {
    const parts = keys.map((key) => key(session));
    return parts.includes(undefined) ? undefined : parts.join("\n");
  };

const orNone =
  (key: Key<Session>): Key<Session> =>
  (session) =>
    key(session) ?? "";

/** A "break" that only its topic implied neither overrules a kind set by hand nor outlives that topic. */
function kindAfter(old: Session, updated: Session, given: string | undefined): string | undefined {
  if (namesABreak(updated.topic)) return given === "break" ? (old.kind ?? given) : updated.kind;
  return given === undefined && isBreak(old) && namesABreak(old.topic) ? undefined : updated.kind;
}

/** `isHandAdded` picks the speakers that stay with a session for which a row names nobody. */
export function sessionRules(zone: string, isHandAdded: (speakerId: string) => boolean): Rules<Session> {
  const instantOf = instantsIn(zone);
  const start: Key<Session> = (session) => String(instantOf(session.start));
  const repeat = all(topic, start, orNone(room), orNone(speakers));
  return {
    title: (session) => session.topic ?? "",
    repeat,
    steps: [
      // The topic decides. Where it repeats, the other fields tell its sessions apart.
      { key: repeat, several: "pair" },
      { key: all(topic, start, room) },
      { key: all(topic, speakers) },
      { key: all(topic, start) },
      { key: all(topic, room) },
      { key: topic, several: "stop" },
      // A break has no address to lose.
      { key: (session) => (isBreak(session) ? topic(session) : undefined), several: "pair" },
      { key: all(speakers, start), several: "stop" },
      { key: (session) => (speakers(session) ? undefined : all(start, orNone(room), pause)(session)) },
    ],
    order: Object.keys(sessionSchema.shape),
    ids: (taken) => readableIds(taken, "session"),
    isLinkedTo: true,
    adjust: (updated, old, fields) => {
      const hasMoved = start(old) !== start(updated);
      const named = fields.speakers ?? old.speakers?.filter(isHandAdded);
      return {
        ...updated,
        start: hasMoved ? updated.start : old.start,
        day: fields.day ?? (hasMoved ? undefined : old.day),
        speakers: named?.length || old.speakers?.length === 0 ? named : undefined,
        kind: kindAfter(old, updated, fields.kind),
      };
    },
  };
}
