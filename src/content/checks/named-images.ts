import { relative } from "pathe";
import type { FolderListing } from "../folder";
import { guesser } from "../near-miss";
import type { ProblemList, SourceLocation } from "../problem";
import { baseName, isImageName, resolveNamed } from "../read/file-names";
import { didYouMean, quote } from "../wording";

/** Finds the image that `subject` names from `folder`, or says why there is none. */
export type ImageFinder = (
  named: string,
  folder: string,
  subject: string,
  place: SourceLocation,
) => string | undefined;

const withoutExtension = (file: string): string => file.replace(/(\.[a-z]+)+$/i, "");

export function imageFinder(listing: FolderListing, problems: ProblemList): ImageFinder {
  const images = listing.files.filter(isImageName);
  const exact = new Map(listing.files.map((file) => [file.normalize("NFC"), file]));
  const byKey = (key: (file: string) => string): ((file: string) => string | undefined) => {
    const index = new Map(images.map((file) => [key(file.normalize("NFC").toLowerCase()), file]));
    return (file) => index.get(key(file.toLowerCase()));
  };
  const inOtherCase = byKey((file) => file);
  const ofOtherType = byKey(withoutExtension);
  const inOtherFolder = byKey(baseName);
  const misspelt = guesser(images);

  return (named, folder, subject, place) => {
    const file = resolveNamed(folder, named);
    const found = file === undefined ? undefined : exact.get(file);
    if (found !== undefined && isImageName(found)) return found;

    const names = `${subject} names ${quote(named)}`;
    const home = folder ? `${folder}/` : "the content folder";
    const asTyped = (image?: string): string | undefined => image && relative(`/${folder}`, `/${image}`);
    if (file === undefined || named.startsWith("data:")) {
      const where = /^(https?:)?\/\//i.test(named) ? "on another site" : "outside the content folder";
      problems.error(
        place,
        `${names}, which is ${where}.`,
        `Put the image in ${home} and give its file name.`,
      );
    } else if (found !== undefined) {
      const fix = "Save it as JPEG, PNG, WebP, AVIF, HEIC or SVG.";
      problems.error(place, `${names}, which is not a kind of image that the site takes.`, fix);
    } else if (inOtherCase(file)) {
      const fix = didYouMean(asTyped(inOtherCase(file)), "Rename the file.");
      problems.error(place, `${names}, but the file's name differs in letter case.`, fix);
    } else {
      const guess = asTyped(ofOtherType(file) ?? inOtherFolder(file) ?? misspelt(file));
      problems.error(place, `${names}, which is not in ${home}.`, didYouMean(guess, "Add the image there."));
    }
    return undefined;
  };
}
