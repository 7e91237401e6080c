import type { Words } from "../lib/text/translate";
import { checkDownloads, checkFolders } from "./checks/folders";
import { checkEvent } from "./checks/event";
import { checkSections } from "./checks/home";
import { checkImages, type ImageHeaderReader } from "./checks/images";
import { checkPlausibility } from "./checks/implausible";
import { checkLinksAndImages } from "./checks/links-and-images";
import { checkMaths } from "./checks/maths";
import { checkMenuWidth, checkSite, checkWords } from "./checks/site";
import { checkRedirects } from "./checks/redirects";
import { checkIds } from "./checks/repeats";
import { listUnlistedPages } from "./checks/site-map";
import { checkTheme } from "./checks/theme";
import { checkLanguage } from "./checks/translations";
import type { Content } from "./content";
import type { ContentFolder } from "./folder";
import { loadTranslation, overrideWords } from "./languages";
import { allLists } from "./lists";
import { FORMAT } from "./model/fields";
import { migrateFolder } from "./older-formats";
import { isError, type SourceLocation, type Problem, ProblemList, type Placeholder } from "./problem";
import { toEdition } from "./read/edition-files";
import { naturalOrder } from "./read/file-names";
import { parseFolder } from "./read/parse-folder";
import { buildSiteMap } from "./site-map";
import { readStyles } from "./styles";
import { readLanguages } from "./translations/read";

export type { Problem, Placeholder as StandIn } from "./problem";

export interface CheckOptions {
  now?: Date;
  /** The value of the environment variable SITE_URL. */
  siteUrl?: string;
  /** The project's static/ folder: each file's size, by its path. */
  staticFiles?: ReadonlyMap<string, number>;
  /** Reads an image's format and size. If it is not given, no image is opened, and all are assumed to be valid. */
  readImageHeader?: ImageHeaderReader;
}

export interface CheckResult {
  /**
   * The folder as it was opened. In a folder of an older format, faulty fields that the format ignored are left
   * out.
   */
  folder: ContentFolder;
  problems: Problem[];
  standIns: Placeholder[];
  /** Neither SITE_URL nor site.json says where the site will be. */
  lacksAddress?: boolean;
  /** The image files that the content shows, and those of them that are portraits of people. */
  images: ReadonlySet<string>;
  portraits: ReadonlySet<string>;
  /** The checked content. It is present only if there is no error. */
  content?: Content;
}

const byPlace = (a: SourceLocation, b: SourceLocation): number =>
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
  const { site, words, editions, pages } = parsed;
  const years = editions.map(({ year }) => year);
  const current = years.find((year) => year === site.valid?.currentEdition) ?? years.at(-1) ?? 0;
  const view = { ...parsed, current };
  const map = buildSiteMap(view);
  if (siteUrl || site.valid?.url) map.routes.push({ path: "/sitemap.xml", isShared: true });

  checkFolders(parsed, problems);
  await checkDownloads(parsed, problems);
  checkSite(site, years, siteUrl, problems);
  checkTheme(site, undefined, folder, problems);
  const translation = await loadTranslation(site.valid?.language);
  const ownWords = overrideWords(translation?.words ?? {}, (words.value ?? {}) as Words);
  checkMenuWidth(view, ownWords, problems);
  checkRedirects(site, map, problems);
  checkWords(words, problems);
  for (const edition of editions) {
    checkEvent(edition.json.event, edition.year === current ? now : undefined, problems);
    checkPlausibility(edition, problems);
    checkTheme(edition.json.event, site.valid?.theme, folder, problems);
    const { timeZoneLabel, timeZoneName } = edition.json.event.valid ?? {};
    // The table of the world's zones is large, so the editor loads it only for a site that has such a label.
    if (timeZoneLabel ?? timeZoneName)
      (await import("./checks/zone-label")).checkZoneLabels(edition.json.event, problems);
    checkSections(edition.json.home, problems);
    for (const [name, { ids, check }] of allLists()) {
      if (ids) checkIds(edition.json[name], ids, problems);
      check?.(edition, problems);
    }
  }
  const languageFiles = readLanguages(parsed, problems);
  const languages = await Promise.all(languageFiles.map((each) => checkLanguage(each, view, map, problems)));
  const { images, portraits, waitingLinks, linkSources } = checkLinksAndImages(
    { ...view, languageFiles, bases: languages.map(({ base }) => base) },
    map,
    problems,
  );
  const styles = readStyles(parsed, images, problems);
  const translatedPages = languageFiles.flatMap((each) => [...each.pages.values()]);
  await checkMaths({ ...parsed, pages: [...pages, ...translatedPages] }, problems);
  await checkImages(parsed, images, readImageHeader, problems);

  const standIns = new Map(problems.standIns.map((item) => [JSON.stringify(item), item]));
  const result = {
    folder,
    problems: problems.all.sort(byPlace),
    standIns: [...standIns.values()].sort(byPlace),
    images,
    portraits,
    lacksAddress: !siteUrl && !site.valid?.url && !site.isFaulty("url"),
    // While site.json cannot be read, nothing says that the folder is an older one.
    format: site.isFaulty("format") ? FORMAT : (site.valid?.format ?? 1),
  };
  if (problems.hasErrors || !site.value) return result;
  const content: Content = {
    folder,
    site: site.value,
    words: ownWords,
    starter: translation?.starter,
    languages,
    linkedAddresses: new Set(linkSources.keys()),
    editions: editions.flatMap((edition) => toEdition(edition) ?? []),
    pages,
    styles,
    siteMap: map,
    waitingLinks,
    unlisted: listUnlistedPages(map, linkSources),
  };
  return { ...result, content };
}

/**
 * Opens a whole content folder and finds all that is wrong with it. `check`, the build and every save share it.
 * This is the one place where an older format is migrated, which is done in memory: see older-formats.ts.
 */
export async function checkContent(folder: ContentFolder, options: CheckOptions = {}): Promise<CheckResult> {
  const { format, ...result } = await runChecks(folder, options);
  const migration = format < FORMAT && migrateFolder(folder, format, result.problems.filter(isError));
  if (!migration) return result;
  // A faulty field can hide the errors of others, so the migrated folder is opened in the same way. Each round leaves
  // out at least one more field or file, so the rounds end. A folder that uses no newer name needs only the first.
  const migrated = await checkContent(migration.folder, options);
  return { ...migrated, problems: [...migrated.problems, ...migration.warnings].sort(byPlace) };
}
