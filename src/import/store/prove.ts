import { checkContent } from "../../content/check";
import type { Problem } from "../../content/problem";
import type { ImportProblems } from "../import-error";

async function errorsIn(dir: string, overrides?: ReadonlyMap<string, string>): Promise<Problem[]> {
  const { problems } = await checkContent(dir, { overrides });
  return problems.filter(({ severity }) => severity === "error");
}

// An old error may have moved to another line.
const gist = ({ file, message }: Problem): string => `${file} ${message.replace(/\bline \d+/g, "line")}`;

/** Runs check on what is about to be written. Only an error that the import would bring is a fault. */
export async function checkPlannedContent(
  dir: string,
  texts: ReadonlyMap<string, string>,
  rowOf: (problem: Problem) => string | undefined,
  remarks: ImportProblems,
): Promise<void> {
  const errors = await errorsIn(dir, texts);
  if (errors.length === 0) return;
  const old = new Map<string, number>();
  for (const error of await errorsIn(dir)) old.set(gist(error), (old.get(gist(error)) ?? 0) + 1);
  for (const error of errors) {
    const left = old.get(gist(error)) ?? 0;
    old.set(gist(error), left - 1);
    if (left <= 0)
      remarks.fault(rowOf(error) ?? `${error.file} would fail the check`, `${error.message} ${error.fix}`);
  }
  remarks.note("The content has errors that this import did not make. See them with: npm run check");
}
