import path from "node:path";
import { checkEvent } from "./checks/event";
import { checkFolders } from "./checks/folders";
import { checkImages } from "./checks/images";
import { checkLinksAndImages } from "./checks/links-and-images";
import { checkLists } from "./checks/lists";
import { readFolder } from "./checks/reading";
import { checkSchedule } from "./checks/schedule";
import { checkSite } from "./checks/site";
import type { Content } from "./model";
import { ProblemList, type Place, type Problem, type StandIn } from "./problem";
import { toEdition } from "./read/edition-files";
import { naturalOrder } from "./read/file-names";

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

const byPlace = (a: Place, b: Place): number =>
  a.file === b.file
    ? (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
    : naturalOrder(a.file, b.file);

/** Reads a whole content folder and finds all that is wrong with it. `check`, the build and import share it. */
export async function checkContent(dir: string, options: CheckOptions = {}): Promise<CheckResult> {
  const problems = new ProblemList();
  const reading = readFolder(path.resolve(dir), problems, options.overrides);
  const { listing, site, editions } = reading;
  const years = editions.map(({ year }) => year);
  const current = years.find((year) => year === site.valid?.currentEdition) ?? years.at(-1) ?? 0;

  checkFolders(listing, problems);
  checkSite(site, years, problems);
  for (const edition of editions) {
    checkEvent(
      edition.json.event,
      edition.year === current ? (options.now ?? new Date()) : undefined,
      problems,
    );
    checkLists(edition, problems);
    checkSchedule(edition, problems);
  }
  await checkImages(listing, checkLinksAndImages(reading, current, problems), problems);

  const standIns = new Map(problems.standIns.map((item) => [JSON.stringify(item), item]));
  const result: CheckResult = {
    problems: problems.all.sort(byPlace),
    standIns: [...standIns.values()].sort(byPlace),
    lacksAddress: !process.env.SITE_URL?.trim() && !site.valid?.url && !site.isFaulty("url"),
  };
  if (problems.hasErrors || !site.value) return result;
  const content: Content = {
    dir: listing.dir,
    site: site.value,
    editions: editions.flatMap((edition) => toEdition(edition) ?? []),
    pages: reading.pages.map(({ slug, file, source }) => ({ slug, file, source })),
  };
  return { ...result, content };
}
