import { extname } from "pathe";
import { TIME_NAMES } from "../../lib/time/zone-search";
import { checkContent } from "../check";
import { findCityZones } from "../city-zones";
import type { ContentFolder, FileChange } from "../folder";
import { findSiteLanguage } from "../language-names";
import { loadTranslation } from "../languages";
import { memoryFolder } from "../memory-folder";
import { ProblemList } from "../problem";
import { cleanText } from "../read/clean-text";
import { guessZone } from "../read/field-problems";
import { isImageName, isYearName } from "../read/file-names";
import { readJsonFile } from "../read/json-file";
import { formatProblems } from "../report";
import { isDate, isTimeZone } from "../time";
import { count, didYouMean, joinWords, quote } from "../wording";
import type { Words } from "../../lib/text/translate";
import { FORMAT } from "../model/fields";
import type { Event, Home, Site, Theme } from "../model";
import { createStarterHome, ENGLISH_STARTER, LOOKS, NEUTRAL_WORDS, type StarterTexts } from "./starter";

/** What a new site is made from. `logo` is a file's name. */
export interface Facts {
  name: string;
  year: number;
  days: string[];
  timeZone: string;
  colour: string;
  calendarId: string;
  logo?: string;
  shortName?: string;
  look?: Theme;
  language?: string;
  /** The starting texts in that language, if we ship them. */
  starter?: StarterTexts;
  editor?: Site["editor"];
}

/** The files of a new site. They hold only the given facts, and placeholders that are marked as such. */
function createStarterFiles(facts: Facts): Record<string, Site | Event | Home | Words | never[]> {
  const {
    name,
    year,
    days,
    timeZone,
    colour,
    calendarId,
    logo,
    editor,
    shortName,
    look = LOOKS.Bold,
    language,
    starter,
  } = facts;
  const texts = starter ?? ENGLISH_STARTER;
  const links = [
    { label: texts.home, to: "/" },
    { label: texts.speakers, to: "/speakers/" },
    { label: texts.schedule, to: "/schedule/" },
    { label: texts.committee, to: "/committee/" },
    { label: texts.contact, to: "/contact/" },
  ];
  return {
    [`${year}/event.json`]: { name, shortName, timeZone, days },
    [`${year}/home.json`]: createStarterHome(texts),
    [`${year}/speakers.json`]: [],
    [`${year}/schedule.json`]: [],
    [`${year}/committee.json`]: [],
    "words.json": starter ? {} : NEUTRAL_WORDS,
    "site.json": {
      format: FORMAT,
      currentEdition: year,
      calendarId,
      language,
      logo,
      theme: { ground: colour, ...look, dark: true },
      search: true,
      navigation: links,
      footer: { quickLinks: links.slice(1) },
      contacts: [{ role: texts.enquiries, email: "hello@example.org", sample: true }],
      editor,
    },
  };
}

export interface CongressRequest {
  name: string;
  timeZone: string;
  /** Each as "2030-05-10", in any order. */
  days: readonly string[];
  /** The brand's colour, as "#aa0000". */
  colour?: string;
  logo?: { name: string; bytes: Uint8Array };
  shortName?: string;
  /** A code such as "es", or a name such as "Spanish". */
  language?: string;
  /** One of `LOOKS`. */
  look?: Theme;
  /** Allows it to remove all that the folder holds. */
  replace?: boolean;
}

export interface NewCongress {
  year: number;
  changes: FileChange[];
}

const STARTER_COLOUR = "#27408b";

/** The zones that a zone's name, an abbreviation such as "BST" or a city such as "Boston" may mean. */
function findZones(typed: string): string[] {
  if (isTimeZone(typed)) return [typed];
  const isCalledSo = (zone: string): boolean | undefined =>
    TIME_NAMES[zone]?.toLowerCase().split(", ").includes(typed.toLowerCase());
  return [...Object.keys(TIME_NAMES).filter(isCalledSo), ...findCityZones(typed)];
}

/**
 * A validator for each answer. It returns a message for the person who gave the answer, or undefined if it is
 * valid.
 */
export const VALIDATORS = {
  name: (name: string) => (/[\p{L}\p{N}]/u.test(name) ? undefined : "The congress needs a name."),
  timeZone(zone: string) {
    const found = findZones(zone.trim());
    if (found.length === 1) return undefined;
    if (found.length > 1)
      return `${quote(zone)} could be ${joinWords(found.map(quote), "or")}. Give the one that you mean.`;
    return `${quote(zone)} is not a time zone. ${didYouMean(guessZone(zone.trim()), 'Give one like "Europe/Lisbon".')}`;
  },
  days(days: readonly string[]) {
    const wrong = days.find((day) => !isDate(day) || !isYearName(day.slice(0, 4)));
    if (wrong !== undefined) return `${quote(wrong)} is not a date. Write each day like 2030-05-10.`;
    return days.length > 0 ? undefined : "The congress needs at least one day.";
  },
  language: (language: string) =>
    findSiteLanguage(language)
      ? undefined
      : `${quote(language)} is not a language. Give its name or its code, like "Spanish" or "pt-BR".`,
  colour: (colour: string) =>
    /^#([\da-f]{3}){1,2}$/i.test(colour)
      ? undefined
      : `${quote(colour)} is not a colour. Give one like "#aa0000".`,
};

/** The name's letters and a random tail, so that no other congress's calendar entries have the same ids. */
function createCalendarId(name: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z]+/g) ?? [];
  const tail = Array.from(crypto.getRandomValues(new Uint8Array(3)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return `${words.join("-").slice(0, 40) || "congress"}-${tail.join("")}`;
}

/** Throws unless the folder is empty or may be replaced. */
export function refuseToReplace(folder: ContentFolder, replace: boolean | undefined): void {
  const { files } = folder.list();
  if (files.length === 0 || replace) return;
  throw new Error(
    `${folder.name} already holds ${count(files.length, "file")}, so nothing was changed. Add --replace to remove them all and start afresh.`,
  );
}

/**
 * The changes that make `folder` the site of another congress. Only the setting that publishes the editor is kept.
 * Where there can be none, it throws an error worded for the person who asked.
 */
export async function planCongress(folder: ContentFolder, request: CongressRequest): Promise<NewCongress> {
  const { colour = STARTER_COLOUR, logo, look } = request;
  const [name, timeZone] = [cleanText(request.name), findZones(request.timeZone.trim())[0] ?? ""];
  const days = [...new Set(request.days.map((day) => day.trim()))].sort();
  const faults = [
    VALIDATORS.name(name),
    VALIDATORS.timeZone(request.timeZone),
    VALIDATORS.days(days),
    VALIDATORS.colour(colour),
    VALIDATORS.language(request.language ?? ""),
    logo &&
      !isImageName(logo.name) &&
      `${quote(logo.name)} is not a JPEG, PNG, WebP, AVIF, HEIC or SVG picture.`,
  ].filter(Boolean);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  refuseToReplace(folder, request.replace);

  const old = folder.list().files;
  const editor = old.includes("site.json")
    ? readJsonFile(folder, "site.json", "site", new ProblemList()).valid?.editor
    : undefined;
  const year = Number(days[0]?.slice(0, 4));
  const logoFile = logo && `logo${extname(logo.name).toLowerCase()}`;
  const language = findSiteLanguage(request.language ?? "");
  const starter = createStarterFiles({
    language: language === "en" ? undefined : language,
    starter: (await loadTranslation(language))?.starter,
    ...{ name, year, days, timeZone, colour, look },
    shortName: cleanText(request.shortName ?? "") || undefined,
    calendarId: createCalendarId(name),
    logo: logoFile,
    editor: editor?.repo ? { repo: editor.repo, branch: editor.branch } : undefined,
  });
  const files: Record<string, Uint8Array | string> = logo && logoFile ? { [logoFile]: logo.bytes } : {};
  for (const [file, value] of Object.entries(starter))
    files[file] = `${JSON.stringify(value, undefined, 2)}\n`;

  const { content, problems } = await checkContent(memoryFolder(files, folder.name));
  if (!content) throw new Error(`${formatProblems(problems, folder.name)}\n\nNothing was changed.`);
  const removals = old.filter((file) => !(file in files)).map((file) => ({ file, data: null }));
  const writes = Object.entries(files).map(([file, data]) => ({
    file,
    data,
  }));
  return { year, changes: [...removals, ...writes] };
}
