import { frabPath } from "../../lib/routes";
import { frabConference } from "../../site/feeds/frab-conference";
import { frabJson } from "../../site/feeds/frab-json";
import { frabXml } from "../../site/feeds/frab-xml";
import { lastRevised } from "../disk/last-revised";
import { createLocale } from "../../site/locale";
import { contentDir } from "../settings";
import { calendarFiles } from "../../site/feeds/calendar";
import type { Build, SiteFiles } from "./site-files";

/** The content files that a programme's calendars and exports are made from. */
const sourcesOf = (year: number): string[] => [
  "site.json",
  "words.json",
  ...["event", "schedule", "speakers"].map((name) => `${year}/${name}.json`),
];

export async function programmeFiles({ content: { site, words }, editions, url }: Build): Promise<SiteFiles> {
  const { t } = createLocale(site.language, words);
  const files: (readonly [string, string])[][] = [];
  for (const edition of editions.filter(({ schedule }) => schedule.length > 0)) {
    const settings = { site, url, t, revisedAt: await lastRevised(contentDir(), sourcesOf(edition.year)) };
    const calendars = calendarFiles(edition, settings);
    if (calendars.size === 0) continue;
    const conference = frabConference(edition, settings);
    files.push([
      ...calendars,
      [frabPath(edition.year, "xml"), frabXml(conference)],
      [frabPath(edition.year, "json"), frabJson(conference)],
    ]);
  }
  return files.flat();
}
