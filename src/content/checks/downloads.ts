import { LIMITS, megabytes } from "../limits";
import { hasEmbeddedPosition, hasVideoPosition } from "../positions";
import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import { locateStart } from "../read/text-file";

const FIX = "Make it smaller, or put it on a file host and link to it there.";

async function checkPosition(file: string, bytes: Uint8Array, problems: ProblemList): Promise<void> {
  if (hasVideoPosition(bytes)) {
    problems.warning(
      { file },
      "This video holds the GPS position where it was filmed. The site leaves that out, but the repository itself may be public.",
      "Add it through the editor, which removes the position, or export it again without its location.",
    );
  } else if (await hasEmbeddedPosition(bytes)) {
    problems.warning(
      { file },
      "A photo or video inside this file holds the GPS position where it was taken, and the file is published as it is.",
      "Export the photo again without its location, and make the file anew.",
    );
  }
}

/** Downloads and static files are published at their full size, and with all that is inside them. */
export async function checkDownloads(
  { folder, listing, editions, staticFiles }: ParsedFolder,
  problems: ProblemList,
): Promise<void> {
  const tooLarge = (size: number): string =>
    `is ${megabytes(size)}, and Cloudflare Pages refuses a file over ${megabytes(LIMITS.hostedFileBytes)}.`;
  for (const file of editions.flatMap(({ year, files }) => files.map((name) => `${year}/files/${name}`))) {
    const size = listing.sizes.get(file) ?? 0;
    if (size > LIMITS.hostedFileBytes) problems.warning({ file }, `This file ${tooLarge(size)}`, FIX);
    let bytes: Uint8Array | undefined;
    try {
      // With a length, a read does not count as one that a change depends on, so the editor fetches nothing for it.
      bytes = folder.read(file, size);
    } catch {
      problems.warning({ file }, "This file cannot be opened.", "Check that you are allowed to read it.");
    }
    if (bytes) await checkPosition(file, bytes, problems);
  }
  for (const [file, size] of staticFiles) {
    if (size > LIMITS.hostedFileBytes)
      problems.warning(locateStart("site.json"), `The project's static/${file} ${tooLarge(size)}`, FIX);
  }
}
