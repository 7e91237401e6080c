import { LIMITS, megabytes } from "../limits";
import type { ProblemList } from "../problem";
import type { ParsedFolder } from "../read/parse-folder";
import { startOf } from "../read/text-file";

const FIX = "Make it smaller, or put it on a file host and link to it there.";

/** Downloads and static files are published as they are. Photos are not: they are made smaller. */
export function checkFileSizes(
  { listing, editions, staticFiles }: ParsedFolder,
  problems: ProblemList,
): void {
  const tooLarge = (size: number): string =>
    `is ${megabytes(size)}, and Cloudflare Pages refuses a file over ${megabytes(LIMITS.hostedFileBytes)}.`;
  for (const file of editions.flatMap(({ year, files }) => files.map((name) => `${year}/files/${name}`))) {
    const size = listing.sizes.get(file) ?? 0;
    if (size > LIMITS.hostedFileBytes) problems.warning({ file }, `This file ${tooLarge(size)}`, FIX);
  }
  for (const [file, size] of staticFiles) {
    if (size > LIMITS.hostedFileBytes)
      problems.warning(startOf("site.json"), `The project's static/${file} ${tooLarge(size)}`, FIX);
  }
}
