import type { ContentFolder, FolderListing } from "../folder";
import { ALL_SCHEMAS, SITE_FILES } from "../model";
import { nearMiss } from "../near-miss";
import type { ProblemList } from "../problem";
import {
  ANSWERS_FILE,
  baseName,
  getFolder,
  isFontName,
  isImageName,
  isOtherPictureName,
  isPageName,
  isPhotoName,
  isSheetName,
  isStylesName,
  isYearName,
} from "../read/file-names";
import { identify } from "../read/json-file";
import type { ParsedFolder } from "../read/parse-folder";
import { locateStart } from "../read/text-file";
import { allLists } from "../lists";
import { LIMITS } from "../limits";
import { hasEmbeddedPosition, hasVideoPosition } from "../positions";
import { getTranslationsFile, getWordsFile, isSameLanguage, nameLanguage } from "../translations/files";
import { listOtherLanguages } from "../translations/read";

async function checkPosition(file: string, bytes: Uint8Array, problems: ProblemList): Promise<void> {
  if (hasVideoPosition(bytes)) {
    problems.warning({ file }, "position-in-video", {});
  } else if (await hasEmbeddedPosition(bytes)) {
    problems.warning({ file }, "position-in-download", {});
  }
}

/** Warns of downloads that are too large or hold a GPS position, since they are published unchanged. */
export async function checkDownloads(
  { folder, listing, editions, staticFiles }: ParsedFolder,
  problems: ProblemList,
): Promise<void> {
  for (const file of editions.flatMap(({ year, files }) => files.map((name) => `${year}/files/${name}`))) {
    const size = listing.sizes.get(file) ?? 0;
    if (size > LIMITS.hostedFileBytes) problems.warning({ file }, "download-too-large", { size });
    let bytes: Uint8Array | undefined;
    try {
      // Passing a length keeps the editor from fetching the download. There the read returns no bytes.
      bytes = folder.read(file, size);
    } catch {
      problems.warning({ file }, "unreadable-file", {});
    }
    if (bytes) await checkPosition(file, bytes, problems);
  }
  for (const [file, size] of staticFiles) {
    if (size > LIMITS.hostedFileBytes)
      problems.warning(locateStart("site.json"), "download-too-large", { size, staticFile: file });
  }
}

function reportSheet(dir: string, file: string, isPublished: boolean, problems: ProblemList): void {
  const [top = ""] = file.split("/");
  const kinds = allLists().filter(([, { sheetName }]) => sheetName);
  const list = kinds.find(([, { sheetName }]) => sheetName?.test(baseName(file)))?.[0];
  problems.warning({ file }, "sheet", {
    path: `${dir}/${file}`,
    year: isYearName(top) ? top : undefined,
    list,
    lists: kinds.map(([name]) => name),
    isPublished,
  });
}

/** The kinds whose file is named after them. A file of translations is named after its language. */
const KINDS = Object.keys(ALL_SCHEMAS).filter((kind) => kind !== "translations");

const isNoteForMaintainers = (name: string): boolean =>
  /^(readme|licen[cs]e|credits|ofl)(\.md|\.txt)?$/i.test(name);

/**
 * Guesses which content file a name is meant to be. "Speakers.json" and "speakers.json.txt" both give
 * "speakers.json".
 */
function guessContentFile(name: string): string | undefined {
  const stem = /^(.+?)(?:[.,](?:js[on]{0,2}|jso?m|josn|json[c5]|jason|txt) ?)*$/i.exec(name)?.[1] ?? name;
  const kind = stem.includes(".") ? undefined : nearMiss(stem, KINDS);
  return kind && `${kind}.json`;
}

/** Guesses where a file of translations belongs. "2030/es.json" and "spanish.json.txt" give "translations/es.json". */
function guessTranslationsFile(file: string, languages: readonly string[]): string | undefined {
  const [, words, stem = ""] =
    /^(words[.-])?(?:translations?[.-])?(.+?)\.json(\.txt)?$/i.exec(baseName(file)) ?? [];
  const code = languages.find(
    (each) =>
      isSameLanguage(each, stem) ||
      [nameLanguage(each), nameLanguage(each, each)].some(
        (name) => name?.toLowerCase() === stem.toLowerCase(),
      ),
  );
  return code && (words ? getWordsFile(code) : getTranslationsFile(code));
}

function checkLooseFile(file: string, problems: ProblemList): void {
  const [folder, name] = [getFolder(file), baseName(file)];
  const meant = guessContentFile(name);
  const isText = /\.(json|md|txt)$/i.test(name);
  const place = isText ? locateStart(file) : { file };
  if (meant === name) {
    problems.error(place, "misplaced", {
      name,
      isOfSite: SITE_FILES.some((kind) => meant === `${kind}.json`),
    });
  } else if (meant !== undefined) {
    problems.error(place, "misspelt-name", { name, guess: meant, kind: "file" });
  } else if (isYearName(folder.split("/")[0] ?? "") && folder.endsWith("/gallery")) {
    problems.warning(place, "not-a-gallery-photo", { name });
  } else if (!isImageName(name) && !isFontName(name) && !isNoteForMaintainers(name)) {
    problems.warning(place, "unread-file", { name });
  }
}

/** Recognises a JPEG, PNG, WebP, AVIF or HEIC by its first bytes, whatever the file is named. */
function startsLikePhoto(folder: ContentFolder, file: string): boolean {
  try {
    const start = String.fromCharCode(...(folder.read(file, 12) ?? []));
    return /^(\xFF\xD8\xFF|\x89PNG|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif))/s.test(start);
  } catch {
    return false;
  }
}

function checkFile(folder: ContentFolder, file: string, problems: ProblemList): void {
  const [top = "", second, ...deeper] = file.split("/");
  const area = isYearName(top) && deeper.length ? second : undefined;
  if (isYearName(top) && file === `${top}/${ANSWERS_FILE}`) return;
  if (isStylesName(file)) return;
  if (isSheetName(file)) {
    reportSheet(folder.name, file, area === "files", problems);
  } else if (area === "files") {
    if (!isPhotoName(file) && !isOtherPictureName(file) && !startsLikePhoto(folder, file)) return;
    problems.error({ file }, "photo-in-files", { year: top });
  } else if (area === "gallery") {
    if (deeper.length > 1) {
      problems.warning({ file }, "folder-in-gallery", { year: top });
    } else if (!isPhotoName(file)) checkLooseFile(file, problems);
  } else if (top === "pages" || area === "pages" || area === "news" ? !isPageName(file) : !identify(file)) {
    checkLooseFile(file, problems);
  }
}

/** Guesses which known folder a name is a typo for, such as "galery" for "gallery". */
function guessFolder(folder: string, listing: FolderListing): string | undefined {
  const [parent, name] = [getFolder(folder), baseName(folder)];
  // "page" and "new" are common names, so they count as typos for "pages" and "news" only if they hold Markdown
  // files.
  const holdsPages = listing.files.some((file) => getFolder(file) === folder && isPageName(file));
  if (isYearName(parent))
    return nearMiss(name, ["gallery", "files", ...(holdsPages ? ["pages", "news"] : [])]);
  if (parent) return undefined;
  const isEdition = listing.files.includes(`${folder}/event.json`);
  return isEdition ? /[1-9]\d{3}/.exec(name)?.[0] : nearMiss(name, ["pages"]);
}

/** Reports misnamed and misplaced files and folders, which the site would otherwise ignore without a word. */
export function checkFolders({ folder: content, listing, site }: ParsedFolder, problems: ProblemList): void {
  const misnamed: string[] = [];
  for (const folder of listing.folders) {
    const [parent, name] = [getFolder(folder), baseName(folder)];
    const meant = guessFolder(folder, listing);
    if (meant !== undefined && meant !== name) {
      misnamed.push(`${folder}/`);
      // Format 1 accepted typos for "pages" and "news", so they must stay warnings.
      const severity = parent && (meant === "pages" || meant === "news") ? "warning" : "error";
      problems[severity]({ file: folder }, "misspelt-name", { name, guess: meant, kind: "folder" });
    } else if (!parent && (name === "gallery" || name === "files")) {
      misnamed.push(`${folder}/`);
      problems.error({ file: folder }, "misplaced", { name: `${name}/`, isOfSite: false });
    } else if (isYearName(folder) && !listing.files.includes(`${folder}/event.json`)) {
      problems.error(locateStart(`${folder}/event.json`), "no-event-file", { year: folder });
    }
  }
  const languages = listOtherLanguages(site.valid ?? {});
  for (const file of listing.files.filter((each) => !misnamed.some((folder) => each.startsWith(folder)))) {
    const isRead = identify(file) !== undefined || /^\d+\/files\//.test(file);
    const meant = isRead ? undefined : guessTranslationsFile(file, languages);
    if (meant)
      problems.warning(locateStart(file), "misplaced-translations", { name: baseName(file), file: meant });
    else checkFile(content, file, problems);
  }
}
