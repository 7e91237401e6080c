import fs from "node:fs";
import path from "node:path";
import { markdownPagePath } from "../lib/routes";
import { checkEvent } from "./checks/event";
import { checkFolders } from "./checks/folders";
import { checkImages } from "./checks/images";
import { type LinkJudge, linkJudge } from "./checks/links";
import { checkLists } from "./checks/lists";
import { imageFinder } from "./checks/named-images";
import { checkPage, type ReadPage, readPages } from "./checks/pages";
import { checkReferences, markImageUsed } from "./checks/references";
import { checkSchedule } from "./checks/schedule";
import { checkSite } from "./checks/site";
import { siteMap } from "./checks/site-map";
import type { Content } from "./model";
import { Findings, type Place, type Problem, type StandIn } from "./problem";
import { type EditionFiles, readEdition, toEdition } from "./read/edition-files";
import { isYearName, naturalOrder } from "./read/file-names";
import { listFolder, type Listing } from "./read/folder";
import { type JsonFile, readJsonFile, unreadFile } from "./read/json-file";
import { startOf } from "./read/text-file";

export type { Problem, StandIn } from "./problem";

export interface CheckOptions {
  now?: Date;
  /** JSON texts that replace or add files, by their path inside the content folder. */
  overrides?: ReadonlyMap<string, string>;
}

export interface CheckResult {
  problems: Problem[];
  standIns: StandIn[];
  /** Neither SITE_URL nor site.json says where the site will be. */
  lacksAddress?: boolean;
  /** Present exactly when there is no error. */
  content?: Content;
}

interface Reading {
  listing: Listing;
  site: JsonFile<"site">;
  editions: EditionFiles[];
  pages: ReadPage[];
  /** What Gatsby copies from the project's static/ folder. */
  staticFiles: string[];
}

const namesIn = (dir: string): string[] =>
  fs.statSync(dir, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(dir) : [];

function readFolder(dir: string, findings: Findings, overrides: CheckOptions["overrides"]): Reading {
  const names = namesIn(dir);
  // Not walked when it is plainly the wrong folder, which could be a whole disk.
  const isContent = names.some((name) => isYearName(name) || /^site/i.test(name));
  const listing = isContent ? listFolder(dir, findings) : { dir, files: [], folders: [] };
  listing.files = [...new Set([...listing.files, ...(overrides?.keys() ?? [])])];
  const overridden = [...(overrides?.keys() ?? [])].map((file) => path.posix.dirname(file));
  const years = [...new Set([...listing.folders, ...overridden])].filter(isYearName).sort();

  let site = unreadFile<"site">("site.json");
  if (listing.files.includes(site.file)) {
    site = readJsonFile(dir, site.file, "site", findings, overrides?.get(site.file));
  } else {
    const fix = "Restore it, or point CONTENT_DIR at the folder that holds it.";
    findings.error(startOf(site.file), "This file is missing, and every content folder needs it.", fix);
  }
  const staticFiles = listFolder(path.resolve("static"), new Findings()).files;
  return {
    listing,
    site,
    editions: years.map((year) => readEdition(listing, Number(year), findings, overrides)),
    pages: readPages(listing, staticFiles, findings),
    staticFiles,
  };
}

/** Checks all that the files name, and returns the images among it. */
function checkLinksAndImages(reading: Reading, current: number, findings: Findings): Set<string> {
  const { listing, site, editions, pages, staticFiles } = reading;
  const others = new Map<string, readonly string[]>([
    ...staticFiles.map((file) => [`/${file}`.replace(/\/index\.html$/, "/"), []] as const),
    ...pages.map(({ slug, anchors }) => [markdownPagePath(slug), anchors] as const),
  ]);
  const judgeFor = (year: number): LinkJudge =>
    linkJudge(
      siteMap(editions, year, others),
      editions.map((edition) => edition.year).filter((other) => other > year),
    );
  const images = new Set<string>();
  const published = {
    findings,
    images,
    findImage: imageFinder(listing, findings),
    judgeLink: judgeFor(current),
    isShown: true,
  };

  checkReferences(site, published);
  for (const page of pages) checkPage(page, published);
  for (const { year, json, photos } of editions) {
    // A draft may link to what is there today as well as to what comes with it.
    const asCurrent = year > current ? judgeFor(year) : undefined;
    const around = asCurrent
      ? {
          ...published,
          isShown: false,
          judgeLink: (link: string) => published.judgeLink(link) && asCurrent(link),
        }
      : published;
    for (const file of Object.values(json)) {
      // A past edition's home page is shown nowhere, so its links may have gone with it.
      const isRetired = file === json.home && year < current;
      checkReferences(file, isRetired ? { ...around, isShown: false, judgeLink: () => undefined } : around);
    }
    for (const photo of photos) markImageUsed(`${year}/gallery/${photo}`, around);
  }
  return images;
}

const byPlace = (a: Place, b: Place): number =>
  a.file === b.file
    ? (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
    : naturalOrder(a.file, b.file);

/** Reads a whole content folder and finds all that is wrong with it. `check`, the build and import share it. */
export async function checkContent(dir: string, options: CheckOptions = {}): Promise<CheckResult> {
  const findings = new Findings();
  const reading = readFolder(path.resolve(dir), findings, options.overrides);
  const { listing, site, editions } = reading;
  const years = editions.map(({ year }) => year);
  const current = years.find((year) => year === site.sound?.currentEdition) ?? years.at(-1) ?? 0;

  checkFolders(listing, findings);
  checkSite(site, years, findings);
  for (const edition of editions) {
    checkEvent(
      edition.json.event,
      edition.year === current ? (options.now ?? new Date()) : undefined,
      findings,
    );
    checkLists(edition, findings);
    checkSchedule(edition, findings);
  }
  await checkImages(listing, checkLinksAndImages(reading, current, findings), findings);

  const standIns = new Map(findings.standIns.map((item) => [JSON.stringify(item), item]));
  const result: CheckResult = {
    problems: findings.problems.sort(byPlace),
    standIns: [...standIns.values()].sort(byPlace),
    lacksAddress: !process.env.SITE_URL?.trim() && !site.sound?.url && !site.isFaulty("url"),
  };
  if (findings.hasErrors || !site.value) return result;
  const content: Content = {
    dir: listing.dir,
    site: site.value,
    editions: editions.flatMap((edition) => toEdition(edition) ?? []),
    pages: reading.pages.map(({ slug, file, source }) => ({ slug, file, source })),
  };
  return { ...result, content };
}
