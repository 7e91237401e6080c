import fs from "node:fs";
import path from "node:path";
import { type Ambassador, isBreak, type Session } from "../../src/content/model";
import { isPhotoName, isYearName } from "../../src/content/read/file-names";
import type { ListName } from "../../src/content/lists";
import { ProblemList } from "../../src/content/problem";
import { readJsonFile } from "../../src/content/read/json-file";
import { diskFolder } from "../../src/node/disk/disk-folder";
import { siteAddress } from "../../src/node/settings";
import { editionPath, GALLERY_PATH, listPath, PAGES, talkPath } from "../../src/lib/addresses/routes";

export const PAGE_NAMES = [
  "home",
  "schedule",
  "talk",
  "speakers",
  "ambassadors",
  "gallery",
  "committee",
  "dates",
  "fees",
  "sponsors",
  "papers",
  "news",
  "call",
] as const;

export type PageName = (typeof PAGE_NAMES)[number];

/** What the benchmark needs to know of a content folder. */
export interface Outline {
  dir: string;
  year: number;
  pathPrefix: string;
  ambassadors: Ambassador[];
  /** The edition whose gallery is measured: the latest past one with photos, or else the current one. */
  galleryYear: number;
  /** A page that this content lacks has no path. `call` is the edition's first Markdown page. */
  paths: Record<PageName, string | undefined>;
}

const listFileNames = (folder: string): string[] => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

export const listPhotos = (folder: string): string[] => listFileNames(folder).filter(isPhotoName);

export function outlineContent(dir: string): Outline {
  const site = readJsonFile(diskFolder(dir), "site.json", "site", new ProblemList()).value;
  if (!site) throw new Error(`${dir} has no sound site.json. "npm run check" says what is wrong with it.`);
  const year = site.currentEdition;
  const list = <T>(name: ListName): T[] =>
    (readJsonFile(diskFolder(dir), `${year}/${name}.json`, name, new ProblemList()).value ?? []) as T[];

  const talk = list<Session>("schedule").find((session) => !isBreak(session));
  const hasPhotos = (edition: number): boolean =>
    listPhotos(path.join(dir, String(edition), "gallery")).length > 0;
  const years = fs.readdirSync(dir).filter(isYearName).sort().map(Number);
  const galleryYear = years.findLast((edition) => edition < year && hasPhotos(edition)) ?? year;
  const galleryPath = galleryYear === year ? GALLERY_PATH : editionPath(galleryYear);
  const listPage = (name: ListName): string | undefined =>
    list(name).length > 0 ? listPath(name, year) : undefined;
  const listEditionFiles = (folder: string): string[] =>
    listFileNames(path.join(dir, String(year), folder)).sort();
  const call = listEditionFiles("pages").find(
    (name) => name.endsWith(".md") || fs.existsSync(path.join(dir, String(year), "pages", name, "index.md")),
  );
  return {
    dir,
    year,
    pathPrefix: siteAddress(site.url).pathPrefix,
    ambassadors: list<Ambassador>("ambassadors"),
    galleryYear,
    paths: {
      ...PAGES,
      talk: talk && talkPath(year, talk.id),
      gallery: hasPhotos(galleryYear) ? galleryPath : undefined,
      dates: listPage("dates"),
      fees: listPage("fees"),
      sponsors: listPage("sponsors"),
      papers: listPage("papers"),
      news: listEditionFiles("news").length > 0 ? listPath("news") : undefined,
      call: call && `${editionPath(year)}${path.parse(call).name}/`,
    },
  };
}

/** Copies content with some settings of site.json changed, and with other papers if any are given. Returns `to`. */
export function copyWithSettings(
  { dir, year }: Outline,
  to: string,
  settings: object,
  papers?: object[],
): string {
  copyFolder(dir, to);
  const site = readJsonFile(diskFolder(to), "site.json", "site", new ProblemList()).value;
  fs.writeFileSync(path.join(to, "site.json"), JSON.stringify({ ...site, ...settings }));
  if (papers) fs.writeFileSync(path.join(to, String(year), "papers.json"), JSON.stringify(papers));
  return to;
}

/** Replaces `to` with a copy that may be edited, even where the original is read-only. */
export function copyFolder(from: string, to: string): void {
  fs.rmSync(to, { recursive: true, force: true });
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from).filter((each) => !each.startsWith("."))) {
    const [source, copy] = [path.join(from, name), path.join(to, name)];
    if (fs.statSync(source).isDirectory()) copyFolder(source, copy);
    else fs.writeFileSync(copy, fs.readFileSync(source));
  }
}
