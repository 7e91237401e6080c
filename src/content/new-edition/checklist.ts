import { displayPath } from "../wording";
import type { NewEdition } from "./create";

/** What the editor has to fill in, in the order of doing it. */
export function formatChecklist({ year, from, current }: NewEdition, dir: string): string {
  const at = (file: string): string => displayPath(dir, file);
  const steps = [
    `${at(`${year}/event.json`)}: read "name", "title" and "description" again (is there a "4th" to count on?), and check "timeZone".`,
    `Add "days" there once they are known, and later "registration", "joinUrl", "announcement" and "banner".`,
    `${at(`${year}/home.json`)}: its texts, people and logos are those of ${from}, with the year changed. Bring them up to date.`,
    `Fill the four lists, by hand or like this: npm run import -- committee FILE --year ${year}`,
    `${at("site.json")}: update the contacts and the menu. A link to /gallery/ works only once ${year} has photos.`,
    `Run npm run check, and look at it with npm run develop, at http://localhost:8000/${year}/`,
    ...(year > current
      ? [
          `To go live, set "currentEdition" to ${year} in ${at("site.json")}.`,
          `At the same time, remove any "announcement" from ${at(`${from}/event.json`)}, which becomes an archive.`,
        ]
      : []),
  ];
  const state =
    year > current
      ? `It is a draft: the site goes on showing ${current}.`
      : `It is not later than "currentEdition", so the next build publishes it.`;
  return [
    `Created ${at(String(year))} from ${from}. ${state}`,
    "",
    ...steps.map((step) => `  [ ] ${step}`),
  ].join("\n");
}
