import { namesABreak } from "../values/break-names";
import { toTextKey } from "../../lib/text/strings";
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
import { readPlainLine, readTitle } from "../rows/texts";
import { isOnlyALength } from "../values/time";
import { findLanguage } from "../../content/language-names";
import { safeMarkdown } from "../values/markdown";
import { formatLocalMoment, zoneName } from "../values/moment";
import { isPlaceholder } from "../values/text";
import {
  collectLinks,
  describeOrigin,
  exportedLinks,
  findChairsInText,
  flag,
  guardProse,
  member,
  optionalList,
  type Programme,
  readChairNames,
  refuseUnlessSome,
  stripLinkTypes,
  text,
  texts,
  webAddress,
} from "./programme";
import * as z from "zod";
import { groupBy } from "../../lib/util/group-by";

const named = z.object({ id: text, name: text });

const answers = optionalList(z.object({ questionId: text, answerValue: text }));

const allData = z.object({
  sessions: z.array(
    z.object({
      ...texts("id", "title", "description", "startsAt", "endsAt", "status", "roomId"),
      ...texts("liveUrl", "recordingUrl"),
      isServiceSession: flag,
      isPlenumSession: flag,
      speakers: optionalList(text),
      categoryItems: optionalList(text),
      questionAnswers: answers,
    }),
  ),
  speakers: z.array(
    z.object({
      ...texts("id", "fullName", "firstName", "lastName", "bio", "tagLine", "profilePicture"),
      isTopSpeaker: flag,
      links: exportedLinks,
      questionAnswers: answers,
    }),
  ),
  categories: optionalList(z.object({ title: text, items: optionalList(named) })),
  rooms: optionalList(named),
  questions: optionalList(z.object({ id: text, question: text })),
});

export type AllData = z.infer<typeof allData>;

/** The grid has each session under its day and room, with its speakers and categories spelled out. */
const grid = z
  .array(
    z.object({
      rooms: z.array(
        z.object({
          id: text,
          name: text,
          sessions: z.array(
            z.looseObject({
              speakers: optionalList(named),
              categories: optionalList(z.object({ name: text, categoryItems: optionalList(named) })),
            }),
          ),
        }),
      ),
    }),
  )
  .min(1);

/** Sessionize's "GridSmart" view in the shape of "All data". Any other JSON stays as it is. */
function unwrapGrid(json: unknown): unknown {
  const rooms = grid.safeParse(json).data?.flatMap((day) => day.rooms);
  if (!rooms) return json;
  const all = rooms.flatMap((room) => room.sessions.map((session) => ({ roomId: room.id, ...session })));
  const categories = groupBy(
    all.flatMap((session) => session.categories ?? []),
    ({ name }) => name,
  );
  const people = new Map(
    all.flatMap(({ speakers = [] }) => speakers).map(({ id, name }) => [id, { id, fullName: name }]),
  );
  return {
    rooms,
    speakers: [...people.values()],
    categories: [...categories].map(([title, each]) => ({
      title,
      items: each.flatMap(({ categoryItems = [] }) => categoryItems),
    })),
    sessions: all.map(({ speakers = [], categories: own = [], ...session }) => ({
      ...session,
      speakers: speakers.map(({ id }) => id),
      categoryItems: own.flatMap(({ categoryItems = [] }) => categoryItems.map(({ id }) => id)),
    })),
  };
}

/** Finds the answer to the custom question that matches `words`. Other answers may be private, and are never read. */
function findAnswer(
  words: RegExp,
  given: z.infer<typeof answers>,
  { questions = [] }: AllData,
): string | undefined {
  const asked = questions.find(({ question = "" }) => words.test(question));
  return asked && given?.find(({ questionId }) => questionId === asked.id)?.answerValue;
}

const AFFILIATION = /^(?:company|organi[sz]ation|affiliation|institution|university)(?: name)?$/i;
const CHAIRS = /^(?:session )?(?:chairs?|moderators?)$/i;
const SLIDES = /^(?:link to )?(?:slides?|slide deck)(?: link| url)?$/i;

function speakerRow(
  person: AllData["speakers"][number],
  index: number,
  data: AllData,
  problems: Findings,
): Row<Speaker> {
  const name = readPlainLine(person.fullName ?? `${person.firstName ?? ""} ${person.lastName ?? ""}`);
  const origin = { where: `Speaker ${index + 1} (${quote(name)})` };
  const fields = {
    name,
    title: guardProse(readPlainLine(person.tagLine ?? ""), origin, problems),
    affiliation: readPlainLine(findAnswer(AFFILIATION, person.questionAnswers, data) ?? "") || undefined,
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
function createCategoryReader(
  { categories = [] }: AllData,
  words: RegExp,
): (ids?: (string | undefined)[]) => string | undefined {
  const items = categories.find(({ title = "" }) => words.test(title))?.items ?? [];
  const names = new Map(items.map(({ id, name = "" }) => [id, readPlainLine(name)]));
  return (ids = []) => ids.map((id) => names.get(id)).find((name) => name && !isOnlyALength(name));
}

/** Reads every choice in the categories that hold tags, such as "Tags" and "Level". */
function readTags({ categories = [] }: AllData, ids: (string | undefined)[] = []): string[] | undefined {
  const tags = categories
    .filter(({ title = "" }) => /\b(?:tags?|keywords?|level)$/i.test(title))
    .flatMap(({ items }) => items ?? [])
    .flatMap(({ id, name }) => (name && ids.includes(id) ? readPlainLine(name) : []));
  return tags.length > 0 ? tags : undefined;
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
  function parseInstant(typed = ""): number {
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
  // A "speaker" whose name is "TBA" or the title of a session is not a person, and is skipped.
  const titles = new Set(data.sessions.map(({ title }) => toTextKey(title)));
  const speakers = new Map(
    everyone
      .filter(
        ({ fields: { name = "", bio } }) =>
          name && !isPlaceholder(name) && (bio || !titles.has(toTextKey(name))),
      )
      .map((row) => [row.fields.sourceId, row]),
  );
  const rooms = new Map(data.rooms?.map(({ id, name }) => [id, name && readPlainLine(name)]));
  const [readKind, readTrack, readChair] = [
    createCategoryReader(data, /format|type/i),
    createCategoryReader(data, /track|theme|topic/i),
    createCategoryReader(data, CHAIRS),
  ];
  const readLanguage = createCategoryReader(data, /^(?:session |talk |spoken )?language/i);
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
    const start = parseInstant(session.startsAt);
    const minutes = Math.round((parseInstant(session.endsAt) - start) / MINUTE);
    if (minutes < 1 || minutes > MAX_SESSION_MINUTES)
      throw new ImportError("It has no usable length.", "Give it one in Sessionize.");
    const topic = readTitle(session.title);
    const isBreak =
      session.isServiceSession &&
      (namesABreak(topic) || !(session.description ?? session.liveUrl ?? session.recordingUrl));
    const fields = {
      topic,
      start: formatLocalMoment(start, zone as string),
      minutes,
      kind: isBreak ? "break" : readKind(session.categoryItems),
      track: readTrack(session.categoryItems),
      language: findLanguage(readLanguage(session.categoryItems) ?? ""),
      tags: readTags(data as AllData, session.categoryItems),
      chairs:
        readChairNames(
          findAnswer(CHAIRS, session.questionAnswers, data as AllData) ?? readChair(session.categoryItems),
        ) ?? findChairsInText(session.description),
      // A session with no room is shown across all rooms.
      room: session.isPlenumSession && rooms.size > 1 ? undefined : rooms.get(session.roomId),
      abstract: guardProse(safeMarkdown(session.description ?? ""), origin, problems),
      joinUrl: webAddress(session.liveUrl),
      recordingUrl: webAddress(session.recordingUrl),
      slidesUrl: webAddress(findAnswer(SLIDES, session.questionAnswers, data as AllData)),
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
  const listSpeakerIds = (isAccepted: boolean): Set<string | undefined> =>
    new Set(
      data.sessions.flatMap((session, index) =>
        (decisions[index] === "accepted") === isAccepted ? (session.speakers ?? []) : [],
      ),
    );
  const [accepted, refused] = [listSpeakerIds(true), listSpeakerIds(false)];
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
