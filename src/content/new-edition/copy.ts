import { relative } from "pathe";
import type { ContentFolder } from "../folder";
import { getThemeFile, type Look, THEME_FILES } from "../look";
import { decodeLink, parsePage } from "../markdown";
import { isRelativeLink } from "../markdown/elements";
import { readFrontMatter, writeSetting } from "../markdown/front-matter";
import { createLocator, type MarkdownPage } from "../markdown-pages/page";
import { markAsTranslationOf } from "../markdown-pages/page-text";
import type { SourceLocation, ProblemList } from "../problem";
import { baseName, getFolder, isImageName, resolveNamed } from "../read/file-names";
import type { JsonFile } from "../read/json-file";
import { setValue } from "../read/json-path";

export interface Copying {
  folder: ContentFolder;
  /** The folder's file names, looked up by their Unicode NFC form. */
  stored: ReadonlyMap<string, string>;
  from: number;
  year: number;
  /** Replaces the old edition's name in a text with the new one's. */
  reword(text: string): string;
  /** The new edition's files so far. */
  files: Map<string, Uint8Array | string>;
  problems: ProblemList;
}

const inNewEdition = (file: string, { year }: Copying): string => file.replace(/^\d{4}/, String(year));

function readImage(file: string | undefined, { folder }: Copying): Uint8Array | undefined {
  try {
    return file === undefined ? undefined : folder.read(file);
  } catch {
    return undefined;
  }
}

/** Copies an image that `place` names, and returns its name for the copy of that file. */
function copyImage(named: string, place: SourceLocation, copying: Copying): string {
  const file = resolveNamed(getFolder(place.file), named);
  const stored = copying.stored.get(file ?? "");
  // An image of the whole site or of the old gallery is not copied. The new edition refers to it where it is.
  const isOwn = new RegExp(`^${copying.from}/(?!gallery/|files/)`).test(file ?? "");
  const bytes = isOwn ? readImage(stored, copying) : undefined;
  if (!file || !stored || (isOwn && !bytes)) {
    copying.problems.error(place, "no-image-to-copy", { named, isThere: Boolean(stored) });
    return named;
  }
  if (bytes) copying.files.set(inNewEdition(file, copying), bytes);
  const target = isOwn ? inNewEdition(file, copying) : file;
  return relative(`/${inNewEdition(getFolder(place.file), copying)}`, `/${target}`);
}

/** The fields of event.json that give the new edition a look of its own, with copies of its files in look/. */
export function copyLook({ theme, logo, icon }: Look, copying: Copying): object {
  const copies = new Map<string, string>();
  function copy(file: string | undefined, key: string): string | undefined {
    const bytes = readImage(copying.stored.get(file ?? ""), copying);
    // A file that cannot be read here, as in the browser's editor, is shared with the old edition.
    if (!file || !bytes) return file && `../${file}`;
    const name = `look/${baseName(file)}`;
    const target =
      copies.get(file) ?? ([...copies.values()].includes(name) ? `look/${key}/${baseName(file)}` : name);
    copies.set(file, target);
    copying.files.set(`${copying.year}/${target}`, bytes);
    return target;
  }
  const files = THEME_FILES.flatMap((key) =>
    getThemeFile(theme[key]) ? [[key, copy(theme[key], key)] as const] : [],
  );
  return {
    logo: copy(logo, "logo"),
    icon: icon === logo ? undefined : copy(icon, "icon"),
    theme: Object.keys(theme).length > 0 ? { ...theme, ...Object.fromEntries(files) } : undefined,
  };
}

/** Copies the pictures that a section's text shows. */
function copyPictures(text: string, place: SourceLocation, copying: Copying): string {
  const pictures = parsePage(text, { hasTitle: false }).references.filter(({ type }) => type === "image");
  return pictures.reduce(
    (source, { target }) => retarget(source, target, copyImage(decodeLink(target), place, copying)),
    text,
  );
}

/** Copies a JSON file and the images that it names. `keys` limits which fields are copied, and `more` adds fields. */
export function copyJson(
  json: JsonFile,
  copying: Copying,
  keys?: readonly string[],
  reword = copying.reword,
  more: object = {},
): void {
  const isKept = (key: unknown): boolean => !keys || keys.includes(String(key));
  for (const { path, text, holds, asPage } of json.mentions.filter(({ path: [key] }) => isKept(key))) {
    if (holds === "image") setValue(json.value, path, copyImage(text, json.locate(...path), copying));
    else if (asPage) setValue(json.value, path, reword(copyPictures(text, json.locate(...path), copying)));
    else if (holds !== "link") setValue(json.value, path, reword(text));
  }
  const value = Object.fromEntries(Object.entries(json.value ?? {}).filter(([key]) => isKept(key)));
  copying.files.set(
    inNewEdition(json.file, copying),
    `${JSON.stringify({ ...value, ...more }, undefined, 2)}\n`,
  );
}

/** Replaces a target in Markdown links and images, but not where the same text is part of a sentence. */
function retarget(source: string, old: string, target: string): string {
  const [typed, safe] = [decodeLink(old), encodeURI(decodeLink(target))];
  return ["](", "](<", "]: ", "]: <", 'src="', "src='", 'href="', "image: ", 'image: "'].reduce(
    (text, lead) =>
      [...new Set([old, typed])].reduce(
        (each, form) => each.replaceAll(lead + form, () => lead + safe),
        text,
      ),
    source,
  );
}

/** Copies a page with its images. Its links to the old edition's files and posts go on leading to them. */
export function copyPage(page: MarkdownPage, copying: Copying): void {
  const locate = createLocator(page.file, page.source);
  let source = page.source;
  for (const { type, target, line, isTolerated } of page.references.filter((reference) =>
    isRelativeLink(reference.target),
  )) {
    // A missing picture in HTML is only a warning, so it does not stop a new edition either.
    if (
      isTolerated &&
      type === "image" &&
      !copying.stored.has(resolveNamed(getFolder(page.file), decodeLink(target)) ?? "")
    )
      continue;
    const link = page.links.get(target) ?? target;
    if (type === "image" || (isRelativeLink(link) && isImageName(link))) {
      const named = copyImage(decodeLink(target), locate(target, line), copying);
      if (named !== decodeLink(target).replace(/^\.\//, "")) source = retarget(source, target, named);
    } else if (/^\/\d{4}\/(files|news)\/./.test(link)) source = retarget(source, target, link);
  }
  const { permalink } = readFrontMatter(source);
  if (permalink?.includes(`${copying.from}/`))
    source = writeSetting(source, "permalink", permalink.replace(`${copying.from}/`, `${copying.year}/`));
  copying.files.set(inNewEdition(page.file, copying), copying.reword(source));
}

/** Copies only the text of an outdated translation, for a translator to start from. Its pictures may be gone. */
export function copyOutdatedTranslation({ file, source }: MarkdownPage, copying: Copying): void {
  copying.files.set(inNewEdition(file, copying), copying.reword(source));
}

/**
 * Copies a page's translation, after the page. It stays up to date unless the page got the new edition's name and the
 * translation did not, as when it has "Congreso 2030" for "Congress 2030".
 */
export function copyTranslation(translation: MarkdownPage, original: MarkdownPage, copying: Copying): void {
  copyPage(translation, copying);
  const { files, reword } = copying;
  const getCopy = ({ file }: MarkdownPage): string => String(files.get(inNewEdition(file, copying)));
  const isRenamed = ({ source }: MarkdownPage): boolean => reword(source) !== source;
  const version = isRenamed(original) && !isRenamed(translation) ? original.source : getCopy(original);
  files.set(inNewEdition(translation.file, copying), markAsTranslationOf(getCopy(translation), version));
}
