// Lists what the site's search can find. The records are made from the checked content and not from the built
// pages, so they hold only the fields that are named here: no meeting link, and nothing of the editor.
import type { Content } from "../../content/content";
import { addAnchors } from "../../content/home-sections";
import type { Ambassador, Edition, Section } from "../../content/model";
import { isPaperNumber } from "../../lib/addresses/papers";
import { dateAnchor, dayAnchor } from "../../lib/addresses/routes";
import { USUAL_SECTIONS } from "../../lib/page/home-sections";
import { isBreak } from "../../lib/programme/sessions";
import { writeListQuery } from "../../lib/search/paging";
import { placeAnchor } from "../../lib/search/places";
import type { SearchRecord } from "../../lib/search/site-index";
import { removeNameBraces } from "../../lib/text/names";
import { toPlainLine } from "../../lib/text/rich-text";
import type { Translate } from "../../lib/text/translate";
import { sortSessions } from "../edition-time";
import { listShownEditions, listShownRoutes } from "../entries";
import { groupCommittee, groupSponsors } from "../groups";
import { createLocale } from "../locale";
import { parseAndTypesetPage, parseAndTypesetText, toPlainTitle } from "../maths";
import { parseHomeSection } from "../page-body";
import { createPageSplitter, type PagePart, removeAddresses } from "./page-parts";

/** A record whose page is not published has no path, and is left out. */
type Candidate = Omit<SearchRecord, "path"> & { path?: string };

interface Scope {
  content: Content;
  t: Translate;
  /** The address of a published page, by its template, its year and its entry's id or its file. */
  findPath(template: string, year?: number, id?: string): string | undefined;
  readMarkdown(source?: string): string;
  /** Names the language of a title and of a text, if they are shown without a translation. */
  findLanguages(title?: string, text?: string): Pick<SearchRecord, "lang" | "textLang">;
}

const joinTexts = (texts: readonly (string | undefined)[], joint = " · "): string =>
  texts.filter(Boolean).join(joint);

const addAnchor = (path: string | undefined, anchor: string | undefined): string | undefined =>
  path && anchor ? `${path}#${anchor}` : path;

/** The first part of a text stands for its `page`, and each of the others leads to its own anchor. */
const listPartRecords = (page: Candidate, parts: readonly PagePart[]): Candidate[] =>
  parts.map(({ anchor, title, text }) =>
    anchor
      ? {
          ...page,
          path: addAnchor(page.path?.split("#")[0], anchor),
          title: title ?? page.title,
          within: page.title,
          byline: undefined,
          lang: page.textLang,
          text,
        }
      : { ...page, text },
  );

function listMarkdownRecords({ content, findPath }: Scope): Candidate[] {
  return content.pages.flatMap(({ file, source, title, year, date, authors, lang }) => {
    const path = findPath(date ? "news-post" : "markdown-page", year, file);
    if (!path) return [];
    const page: Candidate = {
      kind: date ? "post" : "page",
      year,
      path,
      title,
      byline: authors.join(", "),
      lang,
      textLang: lang,
    };
    return listPartRecords(page, createPageSplitter()(parseAndTypesetPage(source, content.site)));
  });
}

type HomeRecord = Omit<Candidate, "kind">;

/** The sections of the home page that have texts of their own. The others repeat a list. */
function listHomeRecords({ year, event, home }: Edition, scope: Scope): Candidate[] {
  const { content, t, findPath, readMarkdown, findLanguages } = scope;
  const { about, messages = [], highlights, callToAction, organizers } = home;
  const { venue } = event;
  const toRecord = (title: string, text?: string): HomeRecord => ({
    title,
    text,
    ...findLanguages(title, text),
  });
  /** A section's own `heading` replaces the usual one. */
  const listTexts = (heading?: string): Partial<Record<string, HomeRecord[]>> => ({
    about: about && [
      {
        ...toRecord(heading ?? about.heading, about.text),
        text: joinTexts([readMarkdown(about.text), about.location, about.participants]),
      },
    ],
    messages: messages.map((message) => ({
      ...toRecord(message.heading, message.text),
      byline: joinTexts([message.name, message.title]),
      text: readMarkdown(message.text),
    })),
    highlights: highlights?.items.map(({ title, text }) => toRecord(title, text)),
    venue: venue && [
      { title: heading ?? t("venue.title"), text: joinTexts([venue.name, venue.address], ", ") },
    ],
    join: callToAction && [toRecord(heading ?? callToAction.heading, callToAction.text)],
    organizers: organizers?.items.map(({ name }) => ({ title: name, byline: heading ?? organizers.heading })),
  });
  const homePath = findPath("home", year) ?? findPath("composed-home", year);
  const splitPage = createPageSplitter();
  return addAnchors<Section>(home.sections ?? USUAL_SECTIONS.map((show) => ({ show }))).flatMap((section) => {
    const { show, anchor, heading, text = "" } = section;
    const place = { kind: "page", year, path: addAnchor(homePath, anchor) } as const;
    if (show) return (listTexts(heading)[show] ?? []).map((record) => ({ ...place, ...record }));
    const parts = splitPage(parseHomeSection(text, anchor, content.site));
    return listPartRecords({ ...place, ...toRecord(heading ?? event.name, text) }, parts);
  });
}

/** The edition's front page, and the pages of its lists, so that "schedule" or "fees" finds the page itself. */
function listOverviewRecords(edition: Edition, scope: Scope): Candidate[] {
  const { content, t, findPath, readMarkdown, findLanguages } = scope;
  const { year, event, dates, fees, sponsors, gallery } = edition;
  const { contacts = [], footer } = content.site;
  const front = findFrontPath(year, findPath);
  const venue = year === content.site.currentEdition ? undefined : event.venue;
  const toPage = (template: string, title: string, text?: string): Candidate => ({
    kind: "page",
    year,
    path: findPath(template, year),
    title,
    text,
  });
  const lists = [
    "schedule",
    "speakers",
    "committee",
    "ambassadors",
    "papers",
    "dates",
    "sponsors",
    "news",
  ] as const;
  return [
    {
      kind: "page",
      year,
      path: front,
      title: event.name,
      byline: event.title,
      text: joinTexts([event.description, venue?.name, venue?.address]),
      ...findLanguages(undefined, event.description),
    },
    ...lists.map((list) => toPage(list, t(`${list}.title`))),
    toPage("gallery", t("gallery.title"), joinTexts(gallery.map(({ caption }) => caption))),
    toPage(
      "fees",
      t("fees.title"),
      joinTexts(fees.map(({ category, period, price }) => joinTexts([category, period, price], ", "))),
    ),
    toPage(
      "contact",
      t("contact.title"),
      joinTexts([
        ...contacts.map(({ role, name, email }) => joinTexts([role, name, email], ", ")),
        footer?.location,
      ]),
    ),
    ...dates.map(({ id, label, group, note }) => ({
      ...toPage("dates", label, readMarkdown(note)),
      path: addAnchor(findPath("dates", year), dateAnchor(id)),
      within: t("dates.title"),
      byline: group,
      ...findLanguages(label, note),
    })),
    ...groupSponsors(sponsors)
      .flatMap((tier) => tier.sponsors)
      .map(({ name, tier, text }, index) => ({
        ...toPage("sponsors", name, readMarkdown(text)),
        ...findLanguages(undefined, text),
        path: addAnchor(findPath("sponsors", year), placeAnchor("sponsor", index)),
        within: t("sponsors.title"),
        byline: tier,
      })),
  ];
}

const findFrontPath = (year: number, findPath: Scope["findPath"]): string | undefined =>
  ["home", "composed-home", "archive", "archive-with-schedule"]
    .map((name) => findPath(name, year))
    .find(Boolean);

function listProgrammeRecords({ year, schedule, speakers, papers }: Edition, scope: Scope): Candidate[] {
  const { content, t, findPath, readMarkdown, findLanguages } = scope;
  const names = new Map(speakers.map(({ id, name }) => [id, name]));
  return [
    ...schedule.map((talk): Candidate => ({
      kind: "talk",
      year,
      path: findPath("talk", year, talk.id),
      title: toPlainTitle(talk.topic, content.site),
      within: talk.status === "cancelled" ? t("session.cancelled") : undefined,
      ...findLanguages(talk.topic, talk.abstract),
      byline: joinTexts([...(talk.speakers ?? []).map((id) => names.get(id)), ...(talk.chairs ?? [])], ", "),
      text: joinTexts([readMarkdown(talk.abstract), talk.kind, talk.track, talk.room, ...(talk.tags ?? [])]),
    })),
    ...papers.map((paper): Candidate => ({
      kind: "paper",
      year,
      path: findPath("paper", year, paper.id),
      title: toPlainTitle(paper.title, content.site),
      ...findLanguages(paper.title, paper.abstract),
      byline: paper.authors.map(removeNameBraces).join(", "),
      text: joinTexts([
        readMarkdown(paper.abstract),
        paper.track,
        paper.award,
        isPaperNumber(paper.id) ? `#${paper.id}` : "",
      ]),
    })),
  ];
}

/** A break, such as the dinner, has no page of its own, so it leads to its day of the schedule. */
function listBreakRecords({ year, event, schedule }: Edition, scope: Scope): Candidate[] {
  const { content, t, findPath, findLanguages } = scope;
  const page = findPath("schedule", year) ?? findFrontPath(year, findPath);
  const breaks = sortSessions(schedule.filter(isBreak), event).filter(({ cancelled }) => !cancelled);
  // A day may have several coffee breaks, or one in each room.
  const distinct = new Map(breaks.map((session) => [`${session.day} ${session.topic}`, session]));
  return [...distinct.values()].map(({ topic, dayIndex, room }) => ({
    kind: "talk",
    year,
    path: addAnchor(page, dayAnchor(dayIndex)),
    title: toPlainTitle(topic, content.site),
    within: t("schedule.day", { number: dayIndex + 1 }),
    text: room,
    ...findLanguages(topic),
  }));
}

function listPeopleRecords({ year, speakers, committee, ambassadors }: Edition, scope: Scope): Candidate[] {
  const { findPath, readMarkdown, findLanguages } = scope;
  // A past edition's short list has no page of its own, and stands on the edition's.
  const front = findFrontPath(year, findPath);
  const directory = findPath("ambassadors", year);
  const longestId = ambassadors.reduce((longest, { id }) => Math.max(longest, id.length), 0);
  // The directory has pages, so its own search brings the card up. The id "7" would also bring up "17" and "70".
  const findCard = ({ id, name }: Ambassador): string =>
    directory + writeListQuery("", { term: id.length === longestId ? id : name, page: 1 });
  return [
    ...speakers.map(({ id, name, title, affiliation, bio }): Candidate => ({
      kind: "speaker",
      year,
      path: findPath("speaker", year, id),
      title: name,
      byline: joinTexts([title, affiliation]),
      text: readMarkdown(bio),
      ...findLanguages(undefined, bio),
    })),
    ...groupCommittee(committee)
      .flatMap(({ members }) => members)
      .map(({ name, role, group, section, affiliation }, index): Candidate => ({
        kind: "member",
        year,
        path: addAnchor(findPath("committee", year) ?? front, placeAnchor("member", index)),
        title: name,
        byline: joinTexts([role, group ?? section, affiliation]),
      })),
    ...ambassadors.map((ambassador, index): Candidate => ({
      kind: "ambassador",
      year,
      path: directory ? findCard(ambassador) : addAnchor(front, placeAnchor("ambassador", index)),
      title: ambassador.name,
      byline: joinTexts([ambassador.university, ambassador.id]),
    })),
  ];
}

/** Looks pages up in the site map, which knows of drafts, of posts that wait, and of pages that have moved. */
function createPathFinder(content: Content): Scope["findPath"] {
  const paths = new Map<string, string>();
  for (const { path, template, context = {}, aliasOf, isEmpty } of listShownRoutes(content, false)) {
    const { year = content.site.currentEdition, id, file } = context;
    if (!aliasOf && !isEmpty) paths.set([template, year, id ?? file].join(), path);
  }
  return (template, year = content.site.currentEdition, id) => paths.get([template, year, id].join());
}

function createLanguageFinder({ site, languages, translatedFrom }: Content): Scope["findLanguages"] {
  const translations = new Set(languages.find(({ code }) => code === site.language)?.texts.values());
  const findLanguage = (text?: string): string | undefined =>
    text && !translations.has(text) ? translatedFrom : undefined;
  return (title, text) => ({ lang: findLanguage(title), textLang: findLanguage(text) });
}

/** Every record of the published editions, the newest first. A draft is left out even in `develop`. */
export function listSearchRecords(content: Content): SearchRecord[] {
  const { site, words } = content;
  const scope: Scope = {
    content,
    t: createLocale(site.language, words).t,
    findPath: createPathFinder(content),
    findLanguages: createLanguageFinder(content),
    readMarkdown: (source) => (source ? toPlainLine(parseAndTypesetText(source, site)) : ""),
  };
  const ofEditions = listShownEditions(content, false)
    .reverse()
    .flatMap((edition) =>
      [
        listOverviewRecords,
        listHomeRecords,
        listProgrammeRecords,
        listBreakRecords,
        listPeopleRecords,
      ].flatMap((list) => list(edition, scope)),
    );
  const clean = (text = ""): string | undefined => removeAddresses(text) || undefined;
  return [...listMarkdownRecords(scope), ...ofEditions].flatMap(
    ({ path, title, within, byline, text, ...record }) =>
      path
        ? {
            ...record,
            path,
            title: clean(title) ?? "…",
            within: clean(within),
            byline: clean(byline),
            text: clean(text),
          }
        : [],
  );
}
