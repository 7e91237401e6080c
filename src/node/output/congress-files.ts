import { datesCalendarPath } from "../../lib/routes";
import { lastRevised } from "../disk/last-revised";
import { createLocale } from "../../site/locale";
import { contentDir } from "../settings";
import { datesCalendar } from "../../site/feeds/dates-calendar";
import type { Build, SiteFiles } from "./site-files";

export function congressFiles({ content: { site, words }, editions, url }: Build): Promise<SiteFiles> {
  const settings = {
    calendarId: site.calendarId ?? "congress",
    url,
    locale: createLocale(site.language, words),
  };
  return Promise.all(
    editions
      .filter(({ dates }) => dates.length > 0)
      .map(async (edition) => {
        const sources = [
          `${edition.year}/dates.json`,
          `${edition.year}/event.json`,
          "site.json",
          "words.json",
        ];
        const revisedAt = await lastRevised(contentDir(), sources);
        return [datesCalendarPath(edition.year), datesCalendar(edition, { ...settings, revisedAt })] as const;
      }),
  );
}
