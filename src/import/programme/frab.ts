import { memoise } from "../../lib/util/memoise";
import { namesABreak } from "../values/break-names";
import { toTextKey } from "../../lib/text/strings";
import { MAX_SESSION_MINUTES, type Session, type Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { SessionRow } from "../rows/session-fields";
import { readPlainLine, readTitle } from "../rows/texts";
import type { Origin } from "../types";
import { findLanguage } from "../../content/language-names";
import { joinTexts, safeMarkdown } from "../values/markdown";
import { stripRole } from "../values/names";
import { isPlaceholder } from "../values/text";
import {
  collectLinks,
  type ExportedLink,
  findChairsInText,
  guardProse,
  type Programme,
  stripLinkTypes,
  webAddress,
} from "./programme";
import { type FrabDay, type FrabFile, type FrabPerson, type FrabTalk, readFrabFile } from "./frab-file";
import { MINUTE } from "../../lib/time/dates";
import {
  formatIsoDate,
  formatMoment,
  getCachedOffset,
  isDate,
  parseMoment,
  readInstant,
  toInstant,
} from "../../lib/time/moment";
import { addDays } from "../values/date";
import { readDuration } from "../values/time";
import { formatLocalMoment } from "../values/moment";
import { isTimeZone } from "../../content/time";

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;

function zoneFromOffsets(source: FrabFile, editionZone: string | undefined): string {
  const moments = [...new Set(source.talks.map(({ date = "" }) => date))]
    .flatMap((date) => parseMoment(date) ?? [])
    .filter(({ offset }) => offset !== undefined);
  const fits = (zone: string): boolean =>
    moments.every((moment) => getCachedOffset(toInstant(moment, zone), zone) === moment.offset);
  if (editionZone !== undefined && fits(editionZone)) return editionZone;

  const [offset, otherOffset] = new Set(moments.map((moment) => moment.offset));
  if (offset !== undefined && otherOffset === undefined && offset % 60 === 0) {
    // Zones named "Etc/GMT" have their signs reversed: Etc/GMT-2 is UTC+2.
    const fixed = offset === 0 ? "UTC" : `Etc/GMT${offset > 0 ? "-" : "+"}${Math.abs(offset) / 60}`;
    if (isTimeZone(fixed)) return fixed;
  }
  const fitting = moments.length > 0 ? Intl.supportedValuesOf("timeZone").filter(fits) : [];
  const hint = fitting.length > 1 ? ` These fit, for example: ${fitting.slice(0, 5).join(", ")}.` : "";
  throw new ImportError(
    `The export names no known time zone, and its times do not settle one.${hint}`,
    "Say which zone it is.",
    { timeZone: fitting[0] ?? "Europe/Lisbon" },
  );
}

/** The zone that the edition has after the import. */
function chooseZone(source: FrabFile, { edition, askedZone, problems }: Job): string {
  if (typeof askedZone === "number" && askedZone !== 0) {
    throw new ImportError(
      "An export gives the edition its zone, so an offset is not enough.",
      "Name a zone like Europe/Lisbon.",
    );
  }
  const editionZone = edition.read("event").value.timeZone;
  const named = [askedZone === 0 ? "UTC" : askedZone, source.zoneName].find(
    (zone) => typeof zone === "string" && isTimeZone(zone),
  );
  if (typeof named !== "string") {
    const zone = zoneFromOffsets(source, editionZone);
    const lack = source.zoneName
      ? `'s time zone ${quote(source.zoneName)} is unknown`
      : " names no time zone";
    problems.note(`The export${lack}; ${zone} fits its times and is used.`, {
      to: "give another",
      use: "timeZone",
    });
    return zone;
  }
  return editionZone !== undefined && canonical(editionZone) === canonical(named) ? editionZone : named;
}

function dateOfDay({ date, day_start }: FrabDay): string | undefined {
  return [date, day_start].map((text) => text?.slice(0, 10) ?? "").find(isDate);
}

function readStart({ date = "", start = "", day }: FrabTalk, zone: string): number {
  const whole = readInstant(date, zone) ?? readInstant(start, zone);
  if (whole !== undefined) return whole;
  const onDate = date || (dateOfDay(day) ?? "");
  const instant = readInstant(`${onDate} ${start}`, zone);
  if (instant === undefined)
    throw new ImportError(
      `Its start (${quote(`${date} ${start}`.trim())}) cannot be read.`,
      'Correct "date" in the export.',
    );
  // An export lists a session at 01:00 under the previous day, so its real date is one day later.
  const dayStart = readInstant(day.day_start ?? "", zone);
  const time = formatMoment(instant, zone).slice(11);
  const isNight =
    date === "" && time < "06:00" && (dayStart === undefined ? time < "04:00" : instant < dayStart);
  return (isNight && readInstant(`${addDays(onDate, 1)} ${start}`, zone)) || instant;
}

function readMinutes({ duration, end = "" }: FrabTalk, start: number, zone: string): number {
  // pretalx writes a long session as days:hours:minutes.
  const [, days = "0", hours, minutes] =
    /^(?:([1-7]):(?=[01]\d|2[0-3]))?(\d+):([0-5]\d)$/.exec(duration ?? "") ?? [];
  if (duration !== undefined && hours === undefined) return readDuration(duration);
  const onClock = [0, 1].map(
    (later) => readInstant(`${addDays(formatIsoDate(start, zone), later)} ${end}`, zone) ?? NaN,
  );
  const until = readInstant(end, zone) ?? onClock.find((instant) => instant >= start) ?? start;
  const length =
    hours === undefined
      ? Math.round((until - start) / MINUTE)
      : (Number(days) * 24 + Number(hours)) * 60 + Number(minutes);
  if (length >= 1 && length <= MAX_SESSION_MINUTES) return length;
  throw new ImportError("It has no usable length.", 'Give it one in the export, like "duration": "00:45".');
}

function readTiming(talk: FrabTalk, zone: string): Pick<Session, "start" | "minutes" | "day"> {
  const start = readStart(talk, zone);
  const listedUnder = dateOfDay(talk.day);
  const day = listedUnder === addDays(formatIsoDate(start, zone), -1) ? listedUnder : undefined;
  return { start: formatLocalMoment(start, zone), minutes: readMinutes(talk, start, zone), day };
}

type IdField = "guid" | "code" | "id";

/**
 * Makes a function that picks an item's `sourceId`: the first of its ids that the export does not also give to a
 * different item.
 */
function createSourceIdPicker<T extends Partial<Record<IdField, string>>>(
  items: readonly T[],
  fields: readonly IdField[],
  identity: (item: T) => string,
  problems: Findings,
): (item: T) => string | undefined {
  const shared = fields.map((field) => {
    const groups = [...groupBy(items, (item) => item[field])];
    return new Set(groups.filter(([, group]) => new Set(group.map(identity)).size > 1).map(([id]) => id));
  });
  const report = memoise((what: string) =>
    problems.note(`The export gives the ${what} to several entries, so it is ignored.`),
  );
  function getUsableId(item: T, field: IdField, at: number): string | undefined {
    const id = item[field];
    // Some exports give 0 to everyone who has no account.
    if (id === undefined || id === "0") return undefined;
    return shared[at]?.has(id) ? void report(`${field} ${quote(id)}`) : id;
  }
  return (item) =>
    fields.reduce<string | undefined>((id, field, at) => id ?? getUsableId(item, field, at), undefined);
}

const getPersonName = (person: FrabPerson): string =>
  readPlainLine(person.public_name ?? person.full_public_name ?? person.name ?? "");

const isChair = (person: FrabPerson): boolean =>
  /\((?:session )?(?:chair|moderat(?:or|ion))\)$/i.test(getPersonName(person));

/** Lists a talk's speakers. It skips "TBA", and a "speaker" whose name is only the talk's title again. */
const listSpeakers = ({ persons = [], title }: FrabTalk): FrabPerson[] =>
  persons.filter((person) => {
    const name = getPersonName(person);
    return (
      name && !isPlaceholder(name) && (toTextKey(name) !== toTextKey(title) || Boolean(person.biography))
    );
  });

function readLinkFields(talk: FrabTalk, base: string | undefined): Partial<Session> {
  const links = collectLinks([...(talk.links ?? []), ...(talk.attachments ?? [])], talk.url ?? base);
  const take = (words: RegExp): string | undefined => {
    const at = links.findIndex(({ label, type }) => words.test(type ?? "") || words.test(label));
    return at < 0 ? undefined : links.splice(at, 1)[0]?.url;
  };
  const recordingUrl =
    webAddress(talk.recording_url ?? talk.video_url) ??
    take(/^(?:(?:video|talk) )?recording\b|^(?:talk )?video$|^aufzeichnung/i);
  return {
    recordingUrl,
    slidesUrl: take(/\bslides?\b|slide ?deck|folien|(?:^|[ _])presentation$/i),
    links: stripLinkTypes(links),
  };
}

const ownLinks = (links?: readonly ExportedLink[]): Session["links"] =>
  links?.length ? links.map(({ title, label = title ?? "", url = "" }) => ({ label, url })) : undefined;

/** Reads a session from this site's own frab export. Its texts are clean already, so they are taken unchanged. */
function ownSession({ extras = {}, type, track, abstract }: FrabTalk): Partial<Session> {
  const { status, chairs, tags, links, ...texts } = extras;
  const [names, words] = [chairs, tags].map((list) => list?.flatMap((text) => text ?? []));
  return {
    ...texts,
    kind: type,
    track,
    abstract,
    chairs: names?.length ? names : undefined,
    tags: words?.length ? words : undefined,
    links: ownLinks(links),
    status: status ? "cancelled" : undefined,
  };
}

const ownSpeaker = ({ slug, name, title, affiliation, biography, links }: FrabPerson): Partial<Speaker> => ({
  id: slug,
  name,
  title,
  affiliation,
  bio: biography,
  links: ownLinks(links),
});

export function readFrab(json: unknown, job: Job): Programme {
  const { problems } = job;
  const source = readFrabFile(json, problems.file);
  const { talks, baseUrl } = source;
  const zone = chooseZone(source, job);
  const everyone = talks.flatMap((talk) => talk.persons ?? []).filter(getPersonName);
  const personId = createSourceIdPicker(
    everyone,
    ["code", "guid", "id"],
    (person) => toTextKey(getPersonName(person)),
    problems,
  );
  const talkId = createSourceIdPicker(
    talks,
    ["guid", "code", "id"],
    (talk) => JSON.stringify([talk.title, talk.date ?? talk.day.date, talk.start, talk.room]),
    problems,
  );
  // A biography comes again with each of its speaker's talks.
  const markdown = memoise(safeMarkdown);

  function session(talk: FrabTalk): Partial<Session> {
    const {
      title,
      type,
      track,
      room,
      guid,
      code = /\/talk\/([A-Z\d]{6})\/?$/.exec(talk.url ?? "")?.[1],
    } = talk;
    if (title === undefined)
      throw new ImportError(
        `It has no "title" (${talk.date ?? talk.start ?? "no date"}).`,
        "Give it one in the export.",
      );
    const id = talkId(talk);
    const abstract = joinTexts(
      [talk.subtitle, talk.abstract, talk.description].map((part) => markdown(part ?? "")),
    );
    const chairs = talk.persons?.filter(isChair).map((person) => stripRole(getPersonName(person)));
    const isBreak = namesABreak(type ?? "");
    return {
      topic: readTitle(title),
      chairs: chairs?.length ? chairs : findChairsInText(abstract),
      kind: isBreak ? "break" : type && readPlainLine(type),
      language: isBreak ? undefined : findLanguage(talk.language ?? ""),
      track: track && readPlainLine(track),
      room: room && readPlainLine(room),
      abstract: guardProse(abstract, talk.origin, problems),
      ...readLinkFields(talk, baseUrl),
      sourceId: code && id && id === guid ? `${code}/${id}` : id,
    };
  }

  const speaker = (person: FrabPerson, origin: Origin): Partial<Speaker> => ({
    name: stripRole(getPersonName(person)) || getPersonName(person),
    bio: guardProse(markdown(person.biography ?? person.abstract ?? ""), origin, problems),
    links: stripLinkTypes(collectLinks(person.links)),
    sourceId: personId(person),
  });

  function row(talk: FrabTalk): SessionRow {
    const { origin, persons = [], extras } = talk;
    const fields = { ...readTiming(talk, zone), ...(extras ? ownSession(talk) : session(talk)) };
    if (!persons.every(getPersonName)) problems.note("A speaker without a name is left out.", "", origin);
    const people = (extras ? persons.filter(getPersonName) : listSpeakers(talk)).map((person) => ({
      origin,
      fields: extras ? ownSpeaker(person) : speaker(person, origin),
      portrait: webAddress(person.avatar ?? person.avatar_url, baseUrl),
    }));
    return { origin, fields, people, clears: extras && !extras.status ? ["status"] : [] };
  }

  const sessions = talks.flatMap((talk) => problems.attempt(talk.origin, () => row(talk)) ?? []);
  return { zone, days: source.days.flatMap((day) => dateOfDay(day) ?? []), sessions, others: [] };
}
