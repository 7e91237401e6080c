import { join } from "pathe";
import { checkContent, type CheckOptions } from "../check";
import type { ContentFolder } from "../folder";
import { allLists } from "../lists";
import { resolveLook } from "../look";
import { overlayChanges } from "../memory-folder";
import { createProblem, type Problem, ProblemList } from "../problem";
import { isYearName } from "../read/file-names";
import { parseFolder, type ParsedFolder } from "../read/parse-folder";
import { readTextFile } from "../read/text-file";
import { ProblemsError } from "../report";
import { replaceStylePictures } from "../styles";
import { readLanguages } from "../translations/read";
import { quote } from "../wording";
import { type Copying, copyJson, copyLook, copyOutdatedTranslation, copyPage, copyTranslation } from "./copy";

const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?\\b";

/** Matches a date, such as "26 March" or "30/08", or a count of editions, such as "4th" or "third edition". */
const DATE_OR_COUNT = new RegExp(
  `\\b(?:${DAY} (?:of )?${MONTH}|${MONTH}\\.? ${DAY}|\\d\\d?/\\d\\d?\\b|\\d+(?:st|nd|rd|th)\\b|(?:[Ff]irst|[Ss]econd|[Tt]hird|\\w+th) (?:edition|[Aa]nnual|International)\\b)`,
);

/** Matches addresses and links. They are never reworded, since a changed address would break. */
const ADDRESS = /(\[[^[\]]{0,300}\]\([^)]{0,2000}\)|\]:.*|https?:\/\/\S+|@\S+)/;

const wholeNumber = (year: number): string => `(?<!\\d)${year}(?!\\d)|(?<=['’])${String(year).slice(2)}\\b`;

/** Replaces the year in an edition's name or title, where it can only be the edition's year. */
const replaceYear = (name: string, from: number, to: number): string =>
  name.replace(new RegExp(wholeNumber(from), "g"), (year) => String(to).slice(-year.length));

/**
 * Replaces the old edition's name in a text with the new one's. A bare year is left alone, since it may be part of
 * "since 2030".
 */
function replaceName(text: string, oldName: string, newName: string): string {
  // If the name is only a year, it is left alone too, for the same reason.
  if (oldName === newName || !/\p{L}/u.test(oldName)) return text;
  const name = new RegExp(
    `(?<![\\p{L}\\p{N}/-])${oldName.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?![\\p{L}\\p{N}/]|\\.\\w)`,
    "gu",
  );
  return text
    .split(ADDRESS)
    .map((part, index) => (index % 2 ? part : part.replace(name, () => newName)))
    .join("");
}

/** Returns the offset of a year or date in a line that may be outdated in the next edition, or -1. */
function findOutdatedText(line: string, year: number, language = "en"): number {
  const inOwnDigits = year.toLocaleString(language, { useGrouping: false });
  const found = [
    line.search(wholeNumber(year)),
    line.search(DATE_OR_COUNT),
    /\d/.test(inOwnDigits) ? -1 : line.indexOf(inOwnDigits),
  ];
  return found.find((at) => at >= 0) ?? -1;
}

/** A line of the new edition that holds the old year or a date, and was left as it was. */
export interface Review {
  file: string;
  line: number;
  text: string;
}

export interface NewEdition {
  year: number;
  /** The edition that it was made from. */
  from: number;
  /** The edition that the site shows. */
  current: number;
  /** The new files, by their paths. */
  files: Record<string, Uint8Array | string>;
  review: Review[];
  /** What `check` would refuse once the new edition is the current one, such as a menu's link to a list it lacks. */
  obstacles: Problem[];
}

/** The fields of event.json that hold from one year to the next. */
const LASTING = [
  "name",
  "shortName",
  "title",
  "description",
  "timeZone",
  "timeZoneLabel",
  "timeZoneName",
  "attendance",
  "venue",
  "sample",
];
/** How many characters are quoted on each side of an outdated text. */
const CONTEXT = 35;

const ERROR = { severity: "error", remedies: [] } as const;

const listErrors = (problems: readonly Problem[]): Problem[] =>
  problems.filter(({ severity }) => severity === "error");

function refuse(problems: readonly Problem[], folder: ContentFolder): never {
  throw new ProblemsError("Nothing was created.", listErrors(problems), folder);
}

function listOutdatedLines(files: Copying["files"], from: number, language: string | undefined): Review[] {
  return [...files].flatMap(([file, data]) =>
    (typeof data === "string" ? data.split("\n") : []).flatMap((text, index) => {
      const at = /^\s*"(image|logo|photo|icon|ornament|font|headingFont)":/.test(text)
        ? -1
        : findOutdatedText(text, from, language);
      if (at < 0) return [];
      const [start, end] = [Math.max(0, at - CONTEXT), at + CONTEXT];
      return {
        file,
        line: index + 1,
        text: `${start ? "…" : ""}${text.slice(start, end).trim()}${end < text.length ? "…" : ""}`,
      };
    }),
  );
}

async function listObstacles(
  year: number,
  folder: ContentFolder,
  { site }: ParsedFolder,
  options: CheckOptions,
): Promise<Problem[]> {
  const source = readTextFile(folder, site.file, new ProblemList())?.text ?? "";
  const data = source.replace(/("currentEdition"\s*:\s*"?)\d{4}/g, `$1${year}`);
  return listErrors(
    (await checkContent(overlayChanges(folder, [{ file: site.file, data }]), options)).problems,
  );
}

/** The files that start an edition from the current one. When there can be none, it throws an error worded for the editor. */
export async function planEdition(
  folder: ContentFolder,
  yearText: string,
  options: CheckOptions = {},
): Promise<NewEdition> {
  if (!isYearName(yearText)) throw new Error(`${quote(yearText)} is not a year. Give one of four digits.`);
  const year = Number(yearText);
  const found = new ProblemList();
  const parsed = parseFolder(
    folder,
    { staticFiles: options.staticFiles ?? new Map(), now: options.now ?? new Date() },
    found,
  );
  const { listing, site } = parsed;
  const languages = readLanguages(parsed, found);
  // The new year's folder may exist if it is empty.
  const editions = parsed.editions.filter((edition) => edition.year !== year);
  if (listing.files.some((file) => file.split("/")[0] === yearText))
    refuse([createProblem({ ...ERROR, file: yearText, code: "edition-exists", values: { year } })], folder);

  const current = site.valid?.currentEdition ?? refuse(found.all, folder);
  // If someone has already set currentEdition to the new year, the newest existing edition is copied.
  const old = editions.find((edition) => edition.year === current) ?? editions.at(-1);
  if (!old) refuse([createProblem({ ...ERROR, file: "", code: "no-edition-to-copy", values: {} })], folder);
  const { year: from, json } = old;
  const isCopied = ({ file }: { file: string }): boolean =>
    [json.event.file, json.home.file].includes(file) || file.startsWith(`${from}/pages/`);
  // Only errors in the files that are copied stop a new edition.
  const problems = new ProblemList();
  problems.all.push(...found.all.filter(isCopied));
  if (!json.event.value) problems.error({ file: json.event.file }, "no-event-to-copy", {});
  if (!json.event.value || problems.hasErrors) refuse(problems.all, folder);

  const { name } = json.event.value;
  const copying: Copying = {
    folder,
    stored: new Map(listing.files.map((file) => [file.normalize(), file])),
    from,
    year,
    reword: (text) => replaceName(text, name, replaceYear(name, from, year)),
    files: new Map(),
    problems,
  };
  const look = copyLook(resolveLook(site.valid ?? {}, json.event.value, from), copying);
  const names = [name, json.event.value.shortName, json.event.value.title];
  copyJson(
    json.event,
    copying,
    LASTING,
    (text) => (names.includes(text) ? replaceYear(text, from, year) : copying.reword(text)),
    look,
  );
  copyJson(json.home, copying);
  const styles = readTextFile(folder, `${from}/style.css`, new ProblemList())?.text;
  // The pictures stay where they are, and the copy names them from its own folder.
  if (styles)
    copying.files.set(
      `${year}/style.css`,
      replaceStylePictures(styles, (name) => join(`../${from}`, name)),
    );
  for (const page of parsed.pages.filter(isCopied)) {
    copyPage(page, copying);
    for (const translation of languages.flatMap(({ pages }) => pages.get(page.file) ?? []))
      // Only the check of the whole content resolves a translation's links. They are nearly always its original's.
      copyTranslation({ ...translation, links: page.links }, page, copying);
    for (const translation of languages.flatMap(({ outdatedPages }) => outdatedPages.get(page.file) ?? []))
      copyOutdatedTranslation(translation, copying);
  }
  for (const [list, { newEdition }] of allLists())
    if (newEdition === "empty") copying.files.set(`${year}/${list}.json`, "[]\n");
  if (problems.hasErrors) refuse(problems.all, folder);

  const changes = [...copying.files].map(([file, data]) => ({ file, data }));
  const obstacles = await listObstacles(
    Math.max(year, current),
    overlayChanges(folder, changes),
    parsed,
    options,
  );
  return {
    year,
    from,
    current,
    files: Object.fromEntries(copying.files),
    review: listOutdatedLines(copying.files, from, site.valid?.language),
    obstacles,
  };
}
