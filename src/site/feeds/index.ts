import type { Content } from "../../content/content";
import { type Edition, isBreak } from "../../content/model";
import { FEED_PATH } from "../../lib/addresses/page-paths";
import { datesCalendarPath, frabPath, paperIndexPath } from "../../lib/addresses/routes";
import { movedRoutes } from "../entries";
import { createLocale } from "../locale";
import { calendarFiles } from "./calendar";
import { datesCalendar } from "./dates-calendar";
import { frabConference } from "./frab-conference";
import { frabJson } from "./frab-json";
import { frabXml } from "./frab-xml";
import { newsFeed } from "./news-feed";
import { paperIndex } from "./paper-index";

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
