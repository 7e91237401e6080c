import type { Content } from "../../content/content";
import { type Edition, isBreak, type Site } from "../../content/model";
import { datesCalendarPath, FEED_PATH, frabPath, paperIndexPath } from "../../lib/addresses/routes";
import { movedRoutes } from "../entries";
import { createLocale } from "../locale";
import { calendarFiles, datesCalendar } from "./calendar";
import { frabConference } from "./frab-conference";
import { frabJson, frabXml } from "./frab-files";
import { newsFeed } from "./news-feed";
import { listPresentations, presentationStart } from "../../content/lists/presentations";
import { removeNameBraces } from "../../lib/text/names";
import type { IndexedPaper } from "../../lib/search/paper-index";
import { readEditionTime, getZone } from "../edition-time";
import { plainTitle } from "../maths";
import { presentationOrder } from "../papers";

/** What the schedule's filter fetches at its first use. It is a file, so that the schedule's own page does not grow. */
export function paperIndex({ papers, schedule, event }: Edition, site: Site): string {
  const starts = new Map(schedule.map(({ id, start }) => [id, readEditionTime(start, event) ?? 0]));
  const index = papers.flatMap((paper) =>
    listPresentations(paper).map(({ session, start, board }): IndexedPaper => ({
      session,
      id: paper.id,
      title: plainTitle(paper.title, site),
      authors: paper.authors.map(removeNameBraces).join(", "),
      start: start ? presentationStart(start, starts.get(session) ?? 0, getZone(event)) : undefined,
      board,
    })),
  );
  return JSON.stringify(index.sort(presentationOrder));
}

interface Settings {
  content: Content;
  /** The editions that are published. */
  editions: readonly Edition[];
  url?: string;
  pathPrefix: string;
}

/** The calendars, the frab exports, the index of papers and the news feed, by their addresses. */
export async function feedFiles(
  settings: Settings,
  lastRevised: (files: string[]) => Promise<Date>,
): Promise<Map<string, string>> {
  const { content, editions, url } = settings;
  const { site, words, siteMap } = content;
  const locale = createLocale(site.language, words);
  const moved = movedRoutes(content);
  const files = new Map<string, string>();

  for (const edition of editions) {
    const { year, dates, schedule } = edition;
    const revised = (...lists: string[]): Promise<Date> =>
      lastRevised(["site.json", "words.json", ...["event", ...lists].map((name) => `${year}/${name}.json`)]);
    if (dates.length > 0) {
      const ofDates = {
        calendarId: site.calendarId ?? "congress",
        url,
        locale,
        revisedAt: await revised("dates"),
      };
      files.set(datesCalendarPath(year), datesCalendar(edition, ofDates));
    }
    if (edition.papers.length > 0)
      files.set(moved[paperIndexPath(year)] ?? paperIndexPath(year), paperIndex(edition, site));
    if (schedule.every(isBreak)) continue;
    const ofProgramme = { site, url, t: locale.t, revisedAt: await revised("schedule", "speakers") };
    for (const [path, text] of calendarFiles(edition, ofProgramme)) files.set(path, text);
    const conference = await frabConference(edition, ofProgramme);
    files.set(frabPath(year, "xml"), frabXml(conference)).set(frabPath(year, "json"), frabJson(conference));
  }

  const feed = newsFeed(settings, locale);
  // An editor's own static/news.xml keeps its address.
  if (feed && !siteMap.displaced.some(([route]) => route.path === FEED_PATH)) files.set(FEED_PATH, feed);
  return files;
}
