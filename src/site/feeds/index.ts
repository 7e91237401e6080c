import { type Edition, isBreak, type Site } from "../../content/model";
import {
  abstractIndexPath,
  datesCalendarPath,
  FEED_PATH,
  frabPath,
  paperIndexPath,
} from "../../lib/addresses/routes";
import { listMovedRoutes } from "../entries";
import { createLocale } from "../locale";
import { buildCalendarFiles, buildDatesCalendar } from "./calendar";
import { buildFrabConference } from "./frab-conference";
import { serialiseFrabJson, serialiseFrabXml } from "./frab-files";
import { buildNewsFeed, type FeedSettings } from "./news-feed";
import { getTranslationsFile, getWordsFile } from "../../content/translations/files";
import { listPresentations, presentationStart } from "../../content/lists/presentations";
import { removeNameBraces } from "../../lib/text/names";
import { toPlainLine } from "../../lib/text/rich-text";
import { toSearchableText } from "../../lib/search/fold-text";
import type { AbstractIndex, IndexedPaper } from "../../lib/search/paper-index";
import { readEditionTime, getZone } from "../edition-time";
import { parseAndTypesetText, toPlainTitle } from "../maths";
import { comparePresentations } from "../papers";

/**
 * Builds the JSON that the schedule's filter fetches to search papers. It is a separate file to keep the schedule
 * page small.
 */
function buildPaperIndex({ papers, schedule, event }: Edition, site: Site): string {
  const starts = new Map(schedule.map(({ id, start }) => [id, readEditionTime(start, event) ?? 0]));
  const index = papers.flatMap((paper) =>
    listPresentations(paper).map(({ session, start, board }): IndexedPaper => ({
      session,
      id: paper.id,
      title: toPlainTitle(paper.title, site),
      authors: paper.authors.map(removeNameBraces).join(", "),
      start: start ? presentationStart(start, starts.get(session) ?? 0, getZone(event)) : undefined,
      board,
    })),
  );
  return JSON.stringify(index.sort(comparePresentations));
}

/** Builds the JSON that the filter fetches to search abstracts. Each word is listed once, to keep the file small. */
function buildAbstractIndex({ papers, schedule }: Edition, site: Site): string {
  const listWords = (entries: readonly { id: string; abstract?: string }[]): [string, string][] =>
    entries.flatMap(({ id, abstract }) => {
      if (!abstract) return [];
      const words = toSearchableText(toPlainLine(parseAndTypesetText(abstract, site))).split(/ +/);
      return [[id, [...new Set(words)].sort().join(" ")]];
    });
  const presented = papers.filter((paper) => listPresentations(paper).length > 0);
  return JSON.stringify({
    sessions: listWords(schedule),
    papers: listWords(presented),
  } satisfies AbstractIndex);
}

interface Settings extends FeedSettings {
  /** The editions that are published. */
  editions: readonly Edition[];
}

/** The calendars, the frab exports, the filter's indexes and the news feed, by their addresses. */
export async function buildFeedFiles(
  settings: Settings,
  lastRevised: (files: string[]) => Promise<Date>,
): Promise<Map<string, string>> {
  const { content, editions, url, localise } = settings;
  const { site, words, siteMap } = content;
  const locale = createLocale(site.language, words);
  const moved = listMovedRoutes(content);
  const files = new Map<string, string>();
  const translation = content.languages.find(({ code }) => code === site.language);
  const siteFiles = translation
    ? ["site.json", getWordsFile(translation.code), getTranslationsFile(translation.code)]
    : ["site.json", "words.json"];

  for (const edition of editions) {
    const { year, dates, schedule } = edition;
    const findRevisionDate = (...lists: string[]): Promise<Date> =>
      lastRevised([...siteFiles, ...["event", ...lists].map((name) => `${year}/${name}.json`)]);
    if (dates.length > 0) {
      const ofDates = {
        calendarId: site.calendarId ?? "congress",
        url,
        localise,
        locale,
        revisedAt: await findRevisionDate("dates"),
      };
      files.set(datesCalendarPath(year), buildDatesCalendar(edition, ofDates));
    }
    if (edition.papers.length > 0)
      files.set(moved[paperIndexPath(year)] ?? paperIndexPath(year), buildPaperIndex(edition, site));
    if (schedule.every(isBreak)) continue;
    files.set(moved[abstractIndexPath(year)] ?? abstractIndexPath(year), buildAbstractIndex(edition, site));
    const ofProgramme = {
      site,
      url,
      localise,
      translatedFrom: content.translatedFrom,
      t: locale.t,
      revisedAt: await findRevisionDate("schedule", "speakers"),
    };
    for (const [path, text] of buildCalendarFiles(edition, ofProgramme)) files.set(path, text);
    const conference = await buildFrabConference(edition, ofProgramme);
    files
      .set(frabPath(year, "xml"), serialiseFrabXml(conference))
      .set(frabPath(year, "json"), serialiseFrabJson(conference));
  }

  const feed = buildNewsFeed(settings, locale);
  // An editor's own static/news.xml keeps its address.
  if (feed && !siteMap.displaced.some(([route]) => route.path === FEED_PATH)) files.set(FEED_PATH, feed);
  return files;
}
