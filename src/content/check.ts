import { checkEvent } from "./checks/event";
import { checkFileSizes } from "./checks/file-sizes";
import { checkFolders } from "./checks/folders";
import { checkImages, type ImageHeaderReader } from "./checks/images";
import { checkPlausibility } from "./checks/implausible";
import { checkLinksAndImages } from "./checks/links-and-images";
import { checkRedirects } from "./checks/redirects";
import { checkIds } from "./checks/repeats";
import { checkSite } from "./checks/site";
import { checkWords } from "./checks/words";
import type { Content } from "./content";
import type { ContentFolder } from "./folder";
import { asFormat1, FORMAT } from "./format-1";
import { allLists } from "./lists";
import { type Place, type Problem, ProblemList, type StandIn } from "./problem";
import { toEdition } from "./read/edition-files";
import { naturalOrder } from "./read/file-names";
import { parseFolder } from "./read/parse-folder";
import { siteMap } from "./site-map";

export type { Problem, StandIn } from "./problem";

export interface CheckOptions {
  now?: Date;
  /** The setting SITE_URL. */
  siteUrl?: string;
  /** The project's static/ folder: each file's size, by its path. */
  staticFiles?: ReadonlyMap<string, number>;
  /** Without it no image is opened, and each counts as whole. */
  readImageHeader?: ImageHeaderReader;
  /** Holds a folder of format 1 to today's rules, as what is about to be written should be. */
  latestFormat?: boolean;
}

export interface CheckResult {
  problems: Problem[];
  standIns: StandIn[];
  /** Neither SITE_URL nor site.json says where the site will be. */
  lacksAddress?: boolean;
  /** Present exactly when there is no error. */
  content?: Content;
}

const byPlace = (a: Place, b: Place): number =>
  a.file === b.file
    ? (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
    : naturalOrder(a.file, b.file);

async function runChecks(
  folder: ContentFolder,
  options: CheckOptions,
): Promise<CheckResult & { format: number }> {
  const { now = new Date(), staticFiles = new Map<string, number>(), siteUrl, readImageHeader } = options;
  const problems = new ProblemList();
  const parsed = parseFolder(folder, { staticFiles, now }, problems);
  const { listing, site, words, editions, pages } = parsed;
  const years = editions.map(({ year }) => year);
  const current = years.find((year) => year === site.valid?.currentEdition) ?? years.at(-1) ?? 0;
  const view = { ...parsed, current };
  const map = siteMap(view);
  if (siteUrl || site.valid?.url) map.routes.push({ path: "/sitemap.xml" });

  checkFolders(parsed, problems);
  checkFileSizes(parsed, problems);
  checkSite(site, years, siteUrl, problems);
  checkRedirects(site, map, problems);
  checkWords(words, problems);
  for (const edition of editions) {
    checkEvent(edition.json.event, edition.year === current ? now : undefined, problems);
    checkPlausibility(edition, problems);
    for (const [name, { ids, check }] of allLists()) {
      if (ids) checkIds(edition.json[name], ids, problems);
      check?.(edition, problems);
    }
  }
  const { images, waitingLinks } = checkLinksAndImages(parsed, view, map, problems);
  await checkImages(listing, images, readImageHeader, problems);

  const standIns = new Map(problems.standIns.map((item) => [JSON.stringify(item), item]));
  const result = {
    problems: problems.all.sort(byPlace),
    standIns: [...standIns.values()].sort(byPlace),
    lacksAddress: !siteUrl && !site.valid?.url && !site.isFaulty("url"),
    format: site.valid?.format ?? 1,
  };
  if (problems.hasErrors || !site.value) return result;
  const content: Content = {
    folder,
    site: site.value,
    words: words.value as Record<string, string>,
    editions: editions.flatMap((edition) => toEdition(edition) ?? []),
    pages,
    siteMap: map,
    waitingLinks,
  };
  return { ...result, content };
}

/** Reads a whole content folder and finds all that is wrong with it. `check`, the build, import and the editor share it. */
export async function checkContent(folder: ContentFolder, options: CheckOptions = {}): Promise<CheckResult> {
  const { format, ...result } = await runChecks(folder, options);
  if (result.content || format === FORMAT || options.latestFormat) return result;

  const older = asFormat1(
    folder,
    result.problems.filter(({ severity }) => severity === "error"),
  );
  const retried = older && (await runChecks(older.folder, options));
  if (!older || !retried?.content) return result;
  return { ...retried, problems: [...retried.problems, ...older.warnings].sort(byPlace) };
}
