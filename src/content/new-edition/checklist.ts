import { allLists } from "../lists";
import { joinWords } from "../wording";
import type { NewEdition } from "./plan";

/** What the editor has to fill in, in the order of doing it. `at` gives a file's name as they should see it. */
function listNextSteps(
  { year, from, current, files }: NewEdition,
  at = (file: string): string => file,
): string[] {
  const hasPages = Object.keys(files).some((file) => file.endsWith(".md"));
  const lists = joinWords(
    allLists()
      .map(([name]) => name)
      .filter((name) => name !== "gallery"),
  );
  return [
    `${at(`${year}/event.json`)}: read "name", "title" and "description" again, and check "timeZone", "attendance" and "venue".`,
    `Add "days" there once they are known, and later "actions", "registration", "joinUrl", "announcement" and "banner".`,
    `For a new look, change "theme", "logo" and "icon" there. The other editions keep theirs.`,
    `${at(`${year}/home.json`)}: its texts, people and logos are those of ${from}. Bring them up to date.`,
    ...(hasPages
      ? [
          `${at(`${year}/pages`)}: these are copies of the pages of ${from}. Edit them, and remove any that you do not need.`,
        ]
      : []),
    `The news and the lists start empty: ${lists}.`,
    `${at("site.json")}: update the contacts. A menu link to a list that is still empty, such as /dates/, stays hidden until ${year} fills it.`,
    ...(year > current
      ? [
          `To go live, set "currentEdition" to ${year} in ${at("site.json")}.`,
          `At the same time, remove any "announcement" from ${at(`${from}/event.json`)}, which becomes an archive.`,
        ]
      : []),
  ];
}

/** What the command prints. `folder` is the content folder's name. */
export function formatNewEdition(edition: NewEdition, folder: string): string {
  const { year, from, current, review, obstacles } = edition;
  const at = (file: string): string => `${folder}/${file}`;
  const part = (heading: string, lines: readonly string[]): string[] =>
    lines.length ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const state =
    year > current
      ? `It is a draft: the site goes on showing ${current}.`
      : `It is not later than "currentEdition", so the next build publishes it.`;
  return [
    `Created ${at(String(year))} from ${from}. ${state}`,
    ...part(
      "To do:",
      listNextSteps(edition, at).map((step) => `[ ] ${step}`),
    ),
    ...part(
      `These lines hold ${from}, a date or a count, and were left as they are. Change those that are out of date:`,
      review.map(({ file, line, text }) => `${at(file)}:${line}  ${text}`),
    ),
    ...part(
      `These would stop the build once ${year} is the current edition:`,
      obstacles.map(({ file, line, message }) => `${at(file)}${line ? `:${line}` : ""}  ${message}`),
    ),
    "",
    `Fill a list by hand, or like this: npm run import -- committee FILE --year ${year}`,
    `Run npm run check, and look at it with npm run develop, at http://localhost:8000/${year}/`,
  ].join("\n");
}
