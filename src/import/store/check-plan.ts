import { checkContent } from "../../content/check";
import type { ContentFolder, FileChange } from "../../content/folder";
import { withChanges } from "../../content/memory-folder";
import type { Problem } from "../../content/problem";
import type { ImportProblems } from "../import-error";
import type { Origin } from "../types";

async function errorsIn(folder: ContentFolder): Promise<Problem[]> {
  const { problems } = await checkContent(folder, { latestFormat: true });
  return problems.filter(({ severity }) => severity === "error");
}

// An old error may have moved to another line.
const gist = ({ file, message }: Problem): string => `${file} ${message.replace(/\bline \d+/g, "line")}`;

/** Runs check on what is about to be written. Only an error that the import would bring stops it. */
export async function checkPlannedContent(
  folder: ContentFolder,
  changes: readonly FileChange[],
  originOf: (problem: Problem) => Origin | undefined,
  problems: ImportProblems,
): Promise<void> {
  const errors = await errorsIn(withChanges(folder, changes));
  if (errors.length === 0) return;
  const old = new Map<string, number>();
  for (const error of await errorsIn(folder)) old.set(gist(error), (old.get(gist(error)) ?? 0) + 1);
  for (const error of errors) {
    const left = old.get(gist(error)) ?? 0;
    old.set(gist(error), left - 1);
    if (left <= 0) problems.refuse(error, originOf(error) ?? { where: `${error.file} would fail the check` });
  }
  if (!problems.hasErrors)
    problems.note("The content has errors that this import did not make.", "See them with: npm run check");
}
