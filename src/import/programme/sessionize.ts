import { namesABreak } from "../values/break-names";
import { textKey } from "../../lib/text/keys";
import { MAX_SESSION_MINUTES, type Speaker } from "../../content/model";
import { quote } from "../../content/wording";
import { MINUTE } from "../../lib/time/dates";
import { toInstant, parseMoment } from "../../lib/time/moment";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { Row } from "../merge/types";
import { noteLeftOut, readDecision } from "../rows/decisions";
import type { SessionRow } from "../rows/session-fields";
import { plainLine, titleLine } from "../rows/texts";
import { isOnlyALength } from "../values/duration";
import { findLanguage } from "../values/language";
import { safeMarkdown } from "../values/markdown";
import { momentText, zoneName } from "../values/moment";
import { isPlaceholder } from "../values/text";
import { member, refuseUnlessSome } from "./export-json";
import {
  chairsInText,
  chairsNamed,
  guardProse,
  collectLinks,
  describeOrigin,
  type Programme,
  webAddress,
  stripLinkTypes,
} from "./programme";
import { allData, type AllData, answerTo, unwrapGrid } from "./sessionize-file";

const AFFILIATION = /^(?:company|organi[sz]ation|affiliation|institution|university)(?: name)?$/i;
const CHAIRS = /^(?:session )?(?:chairs?|moderators?)$/i;
const SLIDES = /^(?:link to )?(?:slides?|slide deck)(?: link| url)?$/i;

function speakerRow(
  person: AllData["speakers"][number],
  index: number,
  data: AllData,
  problems: Findings,
): Row<Speaker> {
  const name = plainLine(person.fullName ?? `${person.firstName ?? ""} ${person.lastName ?? ""}`);
  const origin = { where: `Speaker ${index + 1} (${quote(name)})` };
  const fields = {
    name,
    title: guardProse(plainLine(person.tagLine ?? ""), origin, problems),
    affiliation: plainLine(answerTo(AFFILIATION, person.questionAnswers, data) ?? "") || undefined,
    bio: guardProse(safeMarkdown(person.bio ?? ""), origin, problems),
    links: stripLinkTypes(collectLinks(person.links)),
    featured: person.isTopSpeaker || undefined,
    sourceId: person.id,
  };
  return {
    origin,
    fields,
    portrait: webAddress(person.profilePicture),
  };
}

/** Gives the choice that a session has in the category whose title has these words. */
function categoryReader(
  { categories = [] }: AllData,
  words: RegExp,
): (ids?: (string | undefined)[]) => string | undefined {
  const items = categories.find(({ title = "" }) => words.test(title))?.items ?? [];
  const names = new Map(items.map(({ id, name = "" }) => [id, plainLine(name)]));
  return (ids = []) => ids.map((id) => names.get(id)).find((name) => name && !isOnlyALength(name));
}

export function readSessionize(json: unknown, { edition, askedZone, problems }: Job): Programme {
  const { data } = allData.safeParse(unwrapGrid(json));
  if (!data) {
    const fix = member(json, "schedule")
      ? 'Import it as "pretalx".'
      : 'Under "API / Embed", make a JSON endpoint and save its "All data" address, which ends in /view/All.';
    throw new ImportError(`${problems.file} is neither the "All data" nor the grid of Sessionize.`, fix);
  }
  refuseUnlessSome(data.sessions, problems.file);
  const zone = edition.read("event").value.timeZone ?? askedZone;
  if (typeof zone !== "string") {
    throw new ImportError(
      "Neither the export nor the edition names a time zone.",
      "Say which zone the event is in.",
      { timeZone: "Europe/Lisbon" },
    );
  }
  const typedIn = askedZone ?? zone;
  function instantOf(typed = ""): number {
    const moment = parseMoment(typed);
    if (!moment)
      throw new ImportError(`Its time ${quote(typed)} cannot be read.`, "Download the export again.");
    return typeof typedIn === "string"
      ? toInstant(moment, typedIn)
      : toInstant({ offset: typedIn, ...moment }, zone as string);
  }
  if (data.sessions.some(({ startsAt = "" }) => /:\d\d:\d\d$/.test(startsAt))) {
    problems.note(`The export names no zone, so its times are read in ${zoneName(typedIn)}.`, {
      to: "give another",
      use: "timeZone",
    });
  }

  const everyone = data.speakers.flatMap(
    (person, index) =>
      problems.attempt({ where: `Speaker ${index + 1}` }, () => speakerRow(person, index, data, problems)) ??
      [],
  );
  // A speaker who is "TBA", or a session's own title, is nobody.
  const titles = new Set(data.sessions.map(({ title }) => textKey(title)));
  const speakers = new Map(
    everyone
      .filter(
        ({ fields: { name = "", bio } }) =>
          name && !isPlaceholder(name) && (bio || !titles.has(textKey(name))),
      )
      .map((row) => [row.fields.sourceId, row]),
  );
  const rooms = new Map(data.rooms?.map(({ id, name }) => [id, name && plainLine(name)]));
  const [kindOf, trackOf, chairOf] = [
    categoryReader(data, /format|type/i),
    categoryReader(data, /track|theme|topic/i),
    categoryReader(data, CHAIRS),
  ];
  const readLanguage = categoryReader(data, /^(?:session |talk |spoken )?language/i);
  const decisions = data.sessions.map(({ status }, at) =>
    status ? (problems.settle(readDecision(status), describeOrigin(at), status) ?? "undecided") : "accepted",
  );
  noteLeftOut(
    decisions.map((decision, at) => [decision, describeOrigin(at)]),
    problems,
  );

  function row(session: AllData["sessions"][number], index: number): SessionRow | undefined {
    const origin = describeOrigin(index, session.title);
    if (!session.startsAt) return void problems.note("It is left out for having no time.", "", origin);
    if (!session.title) throw new ImportError('It has no "title".', "Give it one in Sessionize.");
    const start = instantOf(session.startsAt);
    const minutes = Math.round((instantOf(session.endsAt) - start) / MINUTE);
    if (minutes < 1 || minutes > MAX_SESSION_MINUTES)
      throw new ImportError("It has no usable length.", "Give it one in Sessionize.");
    const topic = titleLine(session.title);
    const isBreak =
      session.isServiceSession &&
      (namesABreak(topic) || !(session.description ?? session.liveUrl ?? session.recordingUrl));
    const fields = {
      topic,
      start: momentText(start, zone as string),
      minutes,
      kind: isBreak ? "break" : kindOf(session.categoryItems),
      track: trackOf(session.categoryItems),
      language: findLanguage(readLanguage(session.categoryItems) ?? ""),
      chairs:
        chairsNamed(
          answerTo(CHAIRS, session.questionAnswers, data as AllData) ?? chairOf(session.categoryItems),
        ) ?? chairsInText(session.description),
      // A session with no room is shown across all rooms.
      room: session.isPlenumSession && rooms.size > 1 ? undefined : rooms.get(session.roomId),
      abstract: guardProse(safeMarkdown(session.description ?? ""), origin, problems),
      joinUrl: webAddress(session.liveUrl),
      recordingUrl: webAddress(session.recordingUrl),
      slidesUrl: webAddress(answerTo(SLIDES, session.questionAnswers, data as AllData)),
      sourceId: session.id,
    };
    const people = (session.speakers ?? []).flatMap((id) => speakers.get(id) ?? []);
    return { origin, fields, people, clears: session.isPlenumSession && !fields.room ? ["room"] : [] };
  }

  const sessions = data.sessions.flatMap((session, index) =>
    decisions[index] === "accepted"
      ? (problems.attempt(describeOrigin(index, session.title), () => row(session, index)) ?? [])
      : [],
  );
  // Whoever has only sessions that were not accepted is not published.
  const speakersOf = (isAccepted: boolean): Set<string | undefined> =>
    new Set(
      data.sessions.flatMap((session, index) =>
        (decisions[index] === "accepted") === isAccepted ? (session.speakers ?? []) : [],
      ),
    );
  const [accepted, refused] = [speakersOf(true), speakersOf(false)];
  const others = [...speakers]
    .filter(([id]) => accepted.has(id) || !refused.has(id))
    .map(([, speaker]) => speaker);
  const withheld = data.sessions.flatMap(({ id }, index) =>
    id && decisions[index] !== "accepted"
      ? { origin: describeOrigin(index), fields: { sourceId: id }, reason: "no" as const }
      : [],
  );
  return { zone, days: [], sessions, others, withheld };
}
