import { LIMITS } from "../limits";
import { hasEmbeddedPosition, hasVideoPosition } from "../positions";
import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import { locateStart } from "../read/text-file";

async function checkPosition(file: string, bytes: Uint8Array, problems: ProblemList): Promise<void> {
  if (hasVideoPosition(bytes)) {
    problems.warning({ file }, "position-in-video", {});
  } else if (await hasEmbeddedPosition(bytes)) {
    problems.warning({ file }, "position-in-download", {});
  }
}

/** Downloads and static files are published at their full size, and with all that is inside them. */
export async function checkDownloads(
  { folder, listing, editions, staticFiles }: ParsedFolder,
  problems: ProblemList,
): Promise<void> {
  for (const file of editions.flatMap(({ year, files }) => files.map((name) => `${year}/files/${name}`))) {
    const size = listing.sizes.get(file) ?? 0;
    if (size > LIMITS.hostedFileBytes) problems.warning({ file }, "download-too-large", { size });
    let bytes: Uint8Array | undefined;
    try {
      // The editor fetches no download for a read that has a length, and gives it as empty.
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
