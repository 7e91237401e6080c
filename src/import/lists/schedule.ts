import type { Session } from "../../content/lists/schedule-entry";
import type { ColumnRule, Key, MatchingRules, SheetRules } from "./types";
import { isBreak } from "../../lib/programme/sessions";
import { readInstant } from "../../lib/time/moment";
import { namesABreak } from "../values/break-names";
import { combineKeys, orNone, without } from "./keys";
import { toTextKey } from "../../lib/text/strings";
import {
  deletedColumn,
  linkTo,
  namePartColumns,
  placeColumn,
  portraitColumn,
  publishedColumn,
  zoneColumn,
} from "./columns";

const SPEAKER =
  "(?:co )?(?:speaker|presenter|panell?ist|resource person|lecturer|instructor|ponente|orateur|intervenant|palestrante|referent(?:in|en)?)s?";
const TALK =
  "(?:session|talk|presentation|event|proposal|paper|workshop|sesion|sessao|palestra|charla|ponencia)";
const OF_TALK = `(?:${TALK} ?|scheduled |slot )?`;
const IN_ZONE = "(?: (?:in )?(?!date|day|room|page|number|id)\\w+){0,3}";

const scheduleColumns: Record<string, ColumnRule> = {
  topic: {
    holds: "title",
    required: true,
    orElse: ["abstract", "kind"],
    aliases: ["title"],
    example: "Title to come",
    headers: [
      `(?!session (?:title|name))(?:${OF_TALK}title(?: ${TALK})?|${TALK} ?name|name ${TALK})|(?:titulo|titre|titel|titolo)(?: ${TALK})?`,
      `${OF_TALK}(?:topic|subject)(?: ${TALK})?|session (?:title|name)|tema|thema`,
      `${TALK}|activity|agenda(?: item)?|item|program(?:me)?|what|actividad|atividade|activite`,
      "name|details|content",
    ],
  },
  start: {
    holds: "time",
    required: true,
    aliases: ["time"],
    orElse: ["date"],
    headers: [
      `${OF_TALK}(?:start(?:s|ing)?|begins?|from) ?(?:time|at|date ?time)?${IN_ZONE}|(?:time|hora|heure) (?:start|from|inicio|debut)|scheduled at|inicio|debut|beginn`,
      `(?!(?:\\w+ )?(?:end|finish|total|submi|creat|updat))(?:\\w+ ){0,2}(?:times?|timings?)(?! (?:zone|end|stamp))${IN_ZONE}|date ?(?:and )?time|when|timeslot|hora|horario|heure|uhrzeit|zeit`,
      "slot|utc|gmt|schedule[d]?|hours?",
    ],
  },
  end: {
    holds: "time",
    binding: true,
    orElse: ["endDate"],
    headers: [
      `${OF_TALK}(?:end(?:s|ing)?|finish(?:es)?|to|until|stop) ?(?:time|at|date ?time)?${IN_ZONE}|time (?:end|to)|(?:hora |heure )?(?:fin|final|fim|termino)|ende`,
    ],
  },
  minutes: {
    holds: "duration",
    binding: true,
    aliases: ["duration"],
    example: "30",
    headers: [
      `${OF_TALK}(?:duration|length)(?: in)?(?: minutes| mins?| hours| hrs?)?|minutes|mins?|duracion|duree|dauer`,
      ".*\\bduration\\b.*|how long\\b.*|hours|time",
    ],
  },
  date: {
    holds: "day",
    binding: true,
    headers: [
      `${OF_TALK}(?:start ?)?date(?: ${TALK})?|fecha|datum|data`,
      `${OF_TALK}day|day (?:and )?date|weekday|dia|jour|tag`,
    ],
  },
  weekday: { holds: "day", beside: "date", headers: ["(?:week ?)?day"] },
  endDate: { holds: "day", headers: ["end ?date"] },
  timeZone: zoneColumn,
  id: { holds: "addressId", headers: [`(?:(?:session|talk|presentation|event) ?)?id`] },
  speakers: {
    holds: "names",
    several: true,
    aliases: ["speaker"],
    headers: [
      `(?:names? |invited |keynote )?${SPEAKER} ?(?:names?)?(?: ?\\d+)?`,
      "who|presented by|by|presenting author|persons?|people",
      "authors?(?: names?)?|autor(?:es)?|auteurs?",
      "names?|fullname|nombre|nome|nom|prenom nom|nom prenom",
    ],
  },
  chairs: {
    holds: "names",
    telltale: (text) => /^(?:session )?(?:chair|moderat)\w*(?::| by) /i.test(text),
    several: true,
    headers: [
      "(?:session ?)?(?:co )?(?:chair(?:s|persons?|ed by)?|moderators?|moderador(?:a|es)?|moderateurs?|moderated by)(?: names?)?(?: ?\\d+)?",
    ],
  },
  kind: {
    holds: "format",
    headers: [`(?:${TALK} ?|submission )?(?:kind|type|format)(?: ${TALK})?|tipo`, "categor(?:y|ies)"],
  },
  room: {
    holds: "text",
    headers: [
      "(?:room|hall)(?: name| no| number)?|sala|salle|raum",
      "venue|location|stage|place|where|local|lugar|lieu|ort",
    ],
  },
  track: {
    holds: "text",
    headers: [`(?:${TALK} |assigned )?(?:track|theme|stream)(?: name)?`, "categor(?:y|ies)"],
  },
  language: {
    holds: "language",
    headers: [`(?:${TALK} |spoken )?(?:language|lang|locale)(?: ${TALK})?|idioma|langue|sprache|lingua`],
  },
  tags: { holds: "tags", several: true, headers: [`(?:${TALK} )?(?:tags|key ?words)`] },
  abstract: {
    holds: "markdown",
    several: true,
    headers: [
      `${OF_TALK}(?:abstract|description|desc|summary|synopsis)(?: ${TALK})?|resumen|resumo|descripcion|descricao|beschreibung`,
    ],
  },
  status: {
    holds: "decision",
    binding: true,
    several: true,
    headers: ["(?:session |proposal )?(?:status|state)|decision"],
  },
  cancelled: { holds: "flag", headers: ["(?:is )?cancell?ed"] },
  deleted: deletedColumn,
  published: publishedColumn,
  joinUrl: {
    holds: "link",
    headers: ["(?:join|meeting|live|zoom|stream|livestream|webinar) ?(?:url|link)", "zoom|meet|teams"],
  },
  recordingUrl: { holds: "link", headers: [linkTo("recordings?|videos?"), linkTo("you ?tube")] },
  slidesUrl: { holds: "link", headers: [linkTo("slides?|slide deck"), linkTo("presentation")] },
  links: { holds: "links", several: true, headers: [`links?|${linkTo("paper|code|poster|materials?")}`] },
  // The title of a row that has none of its own, such as a break between talks.
  session: { holds: "title", beside: "topic", headers: ["session(?: title| name)?|event|activity"] },
  // These are about the speaker, in a row that names one.
  ...namePartColumns,
  affiliation: placeColumn,
  post: { holds: "post", headers: ["tag ?line|designation|job title|position"] },
  bio: { holds: "markdown", headers: ["(?:speaker )?(?:bio|biography)"] },
  photo: {
    ...portraitColumn,
    headers: ["(?:profile |speaker )(?:photo|picture|image)|photo|portrait|headshot"],
  },
};

/** A title that only holds a slot: "Keynote Two", "Invited talk 3", "TBA". */
const HOLDS_A_SLOT =
  /\btb[acd]\b|to be (?:announced|confirmed)|^(?:(?:opening|closing|invited|keynote|plenary|sponsor|contributed) )*(?:keynote|plenary|talk|speaker|lecture|speech|panel|workshop|tutorial|session|slot)(?:[ #-]*\w{1,5})?$/;

const topic: Key<Session> = (session) => toTextKey(session.topic);
const room: Key<Session> = (session) => session.room && toTextKey(session.room);
const speakers: Key<Session> = (session) => session.speakers?.toSorted().join() || undefined;
const pause: Key<Session> = (session) => String(namesABreak(session.topic ?? ""));

// A pretalx talk's `sourceId` is "code/guid". The code stays, but the guid changes when the talk gains a slot.
const code: Key<Session> = ({ sourceId }) => /^(.+)\//.exec(sourceId ?? "")?.[1];
const guid: Key<Session> = ({ sourceId }) => /[\da-f]{8}-[\da-f-]{27}$/i.exec(sourceId ?? "")?.[0];

/**
 * Decides a session's kind after an update. A "break" that was only guessed from a title like "Lunch" never replaces a
 * kind that was set by hand, and is dropped when the title changes.
 */
function decideKind(old: Session, updated: Session, given: string | undefined): string | undefined {
  if (namesABreak(updated.topic)) return given === "break" ? (old.kind ?? given) : updated.kind;
  return given === undefined && isBreak(old) && namesABreak(old.topic) ? undefined : updated.kind;
}

function scheduleMatching(zone: string): MatchingRules<Session> {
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
      // Breaks with one title can safely be paired in order, since they have no pages whose addresses could be mixed
      // up.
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
      { key: slot, entryKey: (old) => (HOLDS_A_SLOT.test(toTextKey(old.topic)) ? slot(old) : undefined) },
      { key: combineKeys(slot, room), entryKey: without(speakers, combineKeys(slot, room)) },
    ],
    newIds: { fallback: "session" },
    isLinkedTo: true,
    compareBy: { start },
    adjust(updated, old, fields) {
      const hasMoved = start(old) !== start(updated);
      return {
        ...updated,
        start: hasMoved ? updated.start : old.start,
        day: fields.day ?? (hasMoved ? undefined : old.day),
        kind: decideKind(old, updated, fields.kind),
      };
    },
  };
}

export const schedule: SheetRules<Session> = {
  columns: scheduleColumns,
  heading: { field: "date" },
  across: { header: "room", cell: "topic" },
  isTimetable: true,
  refers: {
    list: "speakers",
    listReferencedIds: ({ speakers = [] }) => speakers,
    replaceReferencedIds: (session, ids) => ({ ...session, speakers: ids.length > 0 ? ids : undefined }),
    renameIds: (session, rename) => ({ ...session, speakers: session.speakers?.map(rename) }),
  },
  matching: scheduleMatching,
};
