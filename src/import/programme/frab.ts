import { memoise } from "../../lib/util/memoise";
import { namesABreak } from "../values/break-names";
import { textKey } from "../../lib/text/keys";
import type { Session, Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { SessionRow } from "../rows/session-fields";
import { plainLine, titleLine } from "../rows/texts";
import type { Origin } from "../types";
import { findLanguage } from "../values/language";
import { joinTexts, safeMarkdown } from "../values/markdown";
import { stripRole } from "../values/names";
import { isPlaceholder } from "../values/text";
import type { ExportedLink } from "./export-json";
import { type FrabPerson, type FrabTalk, readFrabFile } from "./frab-file";
import { dateOfDay, readTiming } from "./frab-timing";
import {
  chairsInText,
  guardProse,
  collectLinks,
  type Programme,
  webAddress,
  stripLinkTypes,
} from "./programme";
import { chooseZone } from "./zone";

type IdField = "guid" | "code" | "id";

/** Gives an item the first of its ids that no item of another `identity` has. */
function sourceIds<T extends Partial<Record<IdField, string>>>(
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
  function idOf(item: T, field: IdField, at: number): string | undefined {
    const id = item[field];
    // Some exports give 0 to everyone who has no account.
    if (id === undefined || id === "0") return undefined;
    return shared[at]?.has(id) ? void report(`${field} ${quote(id)}`) : id;
  }
  return (item) =>
    fields.reduce<string | undefined>((id, field, at) => id ?? idOf(item, field, at), undefined);
}

const nameOf = (person: FrabPerson): string =>
  plainLine(person.public_name ?? person.full_public_name ?? person.name ?? "");

const isChair = (person: FrabPerson): boolean =>
  /\((?:session )?(?:chair|moderat(?:or|ion))\)$/i.test(nameOf(person));

/** A speaker who is "TBA", or the session's own title, is nobody. */
const listSpeakers = ({ persons = [], title }: FrabTalk): FrabPerson[] =>
  persons.filter((person) => {
    const name = nameOf(person);
    return name && !isPlaceholder(name) && (textKey(name) !== textKey(title) || Boolean(person.biography));
  });

function linkFields(talk: FrabTalk, base: string | undefined): Partial<Session> {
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

/** What this site exported was content already, and comes back word for word. */
function ownSession({ extras = {}, type, track, abstract }: FrabTalk): Partial<Session> {
  const { status, chairs, links, ...texts } = extras;
  const names = chairs?.flatMap((name) => name ?? []);
  return {
    ...texts,
    kind: type,
    track,
    abstract,
    chairs: names?.length ? names : undefined,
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
  const everyone = talks.flatMap((talk) => talk.persons ?? []).filter(nameOf);
  const personId = sourceIds(everyone, ["code", "guid", "id"], (person) => textKey(nameOf(person)), problems);
  const talkId = sourceIds(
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
    const chairs = talk.persons?.filter(isChair).map((person) => stripRole(nameOf(person)));
    const isBreak = namesABreak(type ?? "");
    return {
      topic: titleLine(title),
      chairs: chairs?.length ? chairs : chairsInText(abstract),
      kind: isBreak ? "break" : type && plainLine(type),
      language: isBreak ? undefined : findLanguage(talk.language ?? ""),
      track: track && plainLine(track),
      room: room && plainLine(room),
      abstract: guardProse(abstract, talk.origin, problems),
      ...linkFields(talk, baseUrl),
      sourceId: code && id && id === guid ? `${code}/${id}` : id,
    };
  }

  const speaker = (person: FrabPerson, origin: Origin): Partial<Speaker> => ({
    name: stripRole(nameOf(person)) || nameOf(person),
    bio: guardProse(markdown(person.biography ?? person.abstract ?? ""), origin, problems),
    links: stripLinkTypes(collectLinks(person.links)),
    sourceId: personId(person),
  });

  function row(talk: FrabTalk): SessionRow {
    const { origin, persons = [], extras } = talk;
    const fields = { ...readTiming(talk, zone), ...(extras ? ownSession(talk) : session(talk)) };
    if (!persons.every(nameOf)) problems.note("A speaker without a name is left out.", "", origin);
    const people = (extras ? persons.filter(nameOf) : listSpeakers(talk)).map((person) => ({
      origin,
      fields: extras ? ownSpeaker(person) : speaker(person, origin),
      portrait: webAddress(person.avatar ?? person.avatar_url, baseUrl),
    }));
    return { origin, fields, people, clears: extras && !extras.status ? ["status"] : [] };
  }

  const sessions = talks.flatMap((talk) => problems.attempt(talk.origin, () => row(talk)) ?? []);
  return { zone, days: source.days.flatMap((day) => dateOfDay(day) ?? []), sessions, others: [] };
}
