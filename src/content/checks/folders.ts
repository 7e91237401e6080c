import type { ContentFolder, FolderListing } from "../folder";
import { ALL_SCHEMAS, SITE_FILES } from "../model";
import { nearMiss } from "../near-miss";
import type { ProblemList } from "../problem";
import {
  isPageName,
  ANSWERS_FILE,
  baseName,
  getFolder,
  isFontName,
  isImageName,
  isOtherPictureName,
  isPhotoName,
  isSheetName,
  isYearName,
} from "../read/file-names";
import { identify } from "../read/json-file";
import type { ParsedFolder } from "../read/parse-folder";
import { locateStart } from "../read/text-file";
import { reportSheet } from "./sheets";

const KINDS = Object.keys(ALL_SCHEMAS);

const isNoteForMaintainers = (name: string): boolean =>
  /^(readme|licen[cs]e|credits|ofl)(\.md|\.txt)?$/i.test(name);

/** The model's file that a name is, or is a slip for: "Speakers.json", "speakers.jsn", "speakers.json.txt". */
function modelFileFor(name: string): string | undefined {
  const stem = /^(.+?)(?:[.,](?:js[on]{0,2}|jso?m|josn|json[c5]|jason|txt) ?)*$/i.exec(name)?.[1] ?? name;
  const kind = stem.includes(".") ? undefined : nearMiss(stem, KINDS);
  return kind && `${kind}.json`;
}

function checkLooseFile(file: string, problems: ProblemList): void {
  const [folder, name] = [getFolder(file), baseName(file)];
  const meant = modelFileFor(name);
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

/** Tells a JPEG, PNG, WebP, AVIF or HEIC by its first bytes, whatever it is named. */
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

/** The folder that this one is a slip for, or else undefined. */
function meantFolder(folder: string, listing: FolderListing): string | undefined {
  const [parent, name] = [getFolder(folder), baseName(folder)];
  // Only a folder of Markdown can be a slip for these two: "page" and "new" are common names.
  const holdsPages = listing.files.some((file) => getFolder(file) === folder && isPageName(file));
  if (isYearName(parent))
    return nearMiss(name, ["gallery", "files", ...(holdsPages ? ["pages", "news"] : [])]);
  if (parent) return undefined;
  const isEdition = listing.files.includes(`${folder}/event.json`);
  return isEdition ? /[1-9]\d{3}/.exec(name)?.[0] : nearMiss(name, ["pages"]);
}

/** Names whatever is in the folder and would not reach the site as its owner expects. */
export function checkFolders({ folder: content, listing }: ParsedFolder, problems: ProblemList): void {
  const misnamed: string[] = [];
  for (const folder of listing.folders) {
    const [parent, name] = [getFolder(folder), baseName(folder)];
    const meant = meantFolder(folder, listing);
    if (meant !== undefined && meant !== name) {
      misnamed.push(`${folder}/`);
      // Format 1 let these two pass with a warning.
      const severity = parent && (meant === "pages" || meant === "news") ? "warning" : "error";
      problems[severity]({ file: folder }, "misspelt-name", { name, guess: meant, kind: "folder" });
    } else if (!parent && (name === "gallery" || name === "files")) {
      misnamed.push(`${folder}/`);
      problems.error({ file: folder }, "misplaced", { name: `${name}/`, isOfSite: false });
    } else if (isYearName(folder) && !listing.files.includes(`${folder}/event.json`)) {
      problems.error(locateStart(`${folder}/event.json`), "no-event-file", { year: folder });
    }
  }
  for (const file of listing.files) {
    if (!misnamed.some((folder) => file.startsWith(folder))) checkFile(content, file, problems);
  }
}
