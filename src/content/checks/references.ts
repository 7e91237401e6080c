import { isAllowedLink, isSitePath } from "../../lib/addresses/links";
import { decodeLink, findExceededLimit, parsePage, findReferences } from "../markdown";
import type { ProblemList, SourceLocation } from "../problem";
import type { Holder } from "../messages/links";
import { guessLink, isEmailAddress } from "../read/field-problems";
import { baseName, getFolder, isImageName, isSampleImage, resolveNamed } from "../read/file-names";
import type { JsonFile } from "../read/json-file";
import { getLastKey } from "../read/json-path";
import { extractAddress, type LinkJudge } from "./links";
import type { LinkSources } from "./site-map";
import { relative } from "pathe";
import type { FolderListing } from "../folder";
import { createGuesser } from "../near-miss";

/** Returns the path of the image that is named relative to `folder`, or reports why there is no such image. */
export type ImageFinder = (
  named: string,
  folder: string,
  holder: Holder,
  place: SourceLocation,
) => string | undefined;

const stripExtension = (file: string): string => file.replace(/(\.[a-z]+)+$/i, "");

export function createImageFinder(listing: FolderListing, problems: ProblemList): ImageFinder {
  const images = listing.files.filter(isImageName);
  const exact = new Map(listing.files.map((file) => [file.normalize("NFC"), file]));
  const indexImages = (key: (file: string) => string): ((file: string) => string | undefined) => {
    const index = new Map(images.map((file) => [key(file.normalize("NFC").toLowerCase()), file]));
    return (file) => index.get(key(file.toLowerCase()));
  };
  const inOtherCase = indexImages((file) => file);
  const ofOtherType = indexImages(stripExtension);
  const inOtherFolder = indexImages(baseName);
  const misspelt = createGuesser(images);

  return (named, folder, holder, place) => {
    const file = resolveNamed(folder, named);
    const found = file === undefined ? undefined : exact.get(file);
    if (found !== undefined && isImageName(found)) return found;

    const values = { ...holder, named };
    const toRelativeName = (image?: string): string | undefined =>
      image && relative(`/${folder}`, `/${image}`);
    if (file === undefined || named.startsWith("data:")) {
      problems.error(place, "image-elsewhere", { ...values, folder });
    } else if (found !== undefined) {
      problems.error(place, "not-an-image", values);
    } else if (inOtherCase(file)) {
      problems.error(place, "image-in-other-case", { ...values, guess: toRelativeName(inOtherCase(file)) });
    } else {
      const guess = toRelativeName(ofOtherType(file) ?? inOtherFolder(file) ?? misspelt(file));
      problems.error(place, "missing-file", { ...values, kind: "image", folder, guess });
    }
    return undefined;
  };
}

/** What the links and images of one file are checked against. */
export interface ReferenceContext {
  problems: ProblemList;
  findImage: ImageFinder;
  judgeLink: LinkJudge;
  /** Says why a broken link is hidden instead of being an error. Only site.json and the pages of every year have it. */
  explainWaiting?(link: string): { year: number; source?: string } | undefined;
  /** Collects the links that are hidden until the current edition has their page. */
  waitingLinks: Set<string>;
  /** Gathers the images that are in use. */
  images: Set<string>;
  /** Gathers those of them that are portraits of people. */
  portraits: Set<string>;
  linkSources: LinkSources;
  /** Whether visitors see this file. Placeholders are reported only if they do. */
  isShown: boolean;
}

const isPlaceholderLink = (link: string): boolean =>
  /^(?:https?:\/\/|[^/@]*@)(?:[\w-]+\.)*example\.org(?![\w.-])/i.test(link);

export function markImageUsed(file: string, { images, isShown, problems }: ReferenceContext): void {
  const name = baseName(file);
  if (isShown && isSampleImage(name)) problems.addPlaceholder({ file }, "image", name);
  images.add(file);
}

/** Returns the image's path in the content folder, if it is there. */
export function checkImage(
  named: string,
  holder: Holder,
  place: SourceLocation,
  context: ReferenceContext,
  folder = getFolder(place.file),
): string | undefined {
  const file = context.findImage(named, folder, holder, place);
  if (file !== undefined) markImageUsed(file, context);
  return file;
}

export function checkLink(
  link: string,
  holder: Holder,
  place: SourceLocation,
  context: ReferenceContext,
): void {
  const shown = decodeLink(link);
  if (!isAllowedLink(link)) {
    context.problems.error(place, "forbidden-link", { ...holder, link: shown, guess: guessLink(shown) });
  } else if (isSitePath(link)) {
    const address = extractAddress(link);
    if (context.isShown)
      context.linkSources.set(
        address,
        (context.linkSources.get(address) ?? new Set<string>()).add(place.file),
      );
    const fault = context.judgeLink(link);
    const waiting = fault && context.explainWaiting?.(link);
    if (waiting) {
      context.waitingLinks.add(link);
      context.problems.warning(place, "waiting-link", { ...holder, link: shown, ...waiting });
    } else if (fault) context.problems.error(place, "broken-link", { ...holder, link: shown, fault });
  } else if (context.isShown && isPlaceholderLink(link)) {
    context.problems.addPlaceholder(place, "link", link);
  }
}

export function reportSpacedTarget(target: string, place: SourceLocation, problems: ProblemList): void {
  problems.error(place, "space-in-link", { link: target });
}

/** Checks every link and image that a JSON file names, and records its placeholders. */
export function checkReferences(json: JsonFile, context: ReferenceContext): void {
  const { problems, isShown } = context;
  for (const { path: at, text, holds, asPage } of json.mentions) {
    const isEmail = text.includes("@") && isEmailAddress(text);
    const isGarbled = /\uFFFD|Ã[\u00A0-\u00BF]|â€|à[¦§]/.test(text);
    const key = getLastKey(at) ?? "";
    const passed = holds === "markdown" ? findExceededLimit(text) : undefined;
    if (passed)
      problems.error(json.locate(...at), "markdown-limit", { message: passed.message, fix: passed.fix });
    const inner = asPage
      ? parsePage(text, { hasTitle: false }).references
      : holds === "markdown"
        ? findReferences(text)
        : [];
    // Most texts have nothing to check, and finding a text's line is slow in a long list, so they are skipped here.
    if (holds !== "image" && holds !== "link" && !inner.length && !isEmail && !isGarbled && key !== "url")
      continue;
    const place = json.locate(...at);
    if (isGarbled) {
      problems.warning(place, "garbled-text", { key });
    }
    if (holds === "image") {
      const file = checkImage(text, { key }, place, context);
      if (file && key === "photo") context.portraits.add(file);
    } else if (holds === "link") checkLink(text, { key }, place, context);
    else if (holds === "markdown") {
      for (const { type, target, isTolerated } of inner) {
        const check = (): void => {
          if (type === "link") checkLink(target, { key, part: "A link" }, place, context);
          else if (type === "spaced") reportSpacedTarget(target, place, problems);
          else if (asPage)
            checkImage(decodeLink(target), { key, part: "An image" }, place, context, getFolder(json.file));
          else problems.warning(place, "image-as-text", { key });
        };
        if (isTolerated) problems.tolerate(check);
        else check();
      }
    } else if (json.file === "site.json") {
      // The e-mail addresses in site.json are meant to be public, so only placeholder addresses are reported.
      if (isPlaceholderLink(text)) problems.addPlaceholder(place, "link", text);
    } else if (isEmail && key !== "file") {
      problems.warning(place, "email-in-field", { key });
    }
  }
  if (isShown)
    for (const sample of json.samples)
      problems.addPlaceholder(json.locate(...sample.path), "entry", sample.name);
}
