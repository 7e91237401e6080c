import { relative } from "pathe";
import type { FolderListing } from "../folder";
import type { Holder } from "../messages/links";
import { guesser } from "../near-miss";
import type { ProblemList, SourceLocation } from "../problem";
import { baseName, isImageName, resolveNamed } from "../read/file-names";

/** Finds the image that `holder` names from `folder`, or says why there is none. */
export type ImageFinder = (
  named: string,
  folder: string,
  holder: Holder,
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

  return (named, folder, holder, place) => {
    const file = resolveNamed(folder, named);
    const found = file === undefined ? undefined : exact.get(file);
    if (found !== undefined && isImageName(found)) return found;

    const values = { ...holder, named };
    const asTyped = (image?: string): string | undefined => image && relative(`/${folder}`, `/${image}`);
    if (file === undefined || named.startsWith("data:")) {
      problems.error(place, "image-elsewhere", { ...values, folder });
    } else if (found !== undefined) {
      problems.error(place, "not-an-image", values);
    } else if (inOtherCase(file)) {
      problems.error(place, "image-in-other-case", { ...values, guess: asTyped(inOtherCase(file)) });
    } else {
      const guess = asTyped(ofOtherType(file) ?? inOtherFolder(file) ?? misspelt(file));
      problems.error(place, "missing-file", { ...values, kind: "image", folder, guess });
    }
    return undefined;
  };
}
