import type { Reporter } from "gatsby";
import { checkContent } from "../../content/check";
import type { Content } from "../../content/content";
import { formatProblems } from "../../content/report";
import { checkOptionsOnDisk } from "../disk/check-options";
import { diskFolder } from "../disk/disk-folder";
import { contentDir } from "../settings";
import { writeCheckedCopy } from "./checked-copy";
import { print } from "./print";

let lastGood: Content | undefined;
let wasBroken = false;
let printed = "";

/**
 * Returns the content that last passed the checks. Use it only in build hooks, because queries may run in other
 * processes.
 */
export const getCheckedContent = (): Content | undefined => lastGood;

/** Checks the content folder, prints what is wrong, and hands what is right to Gatsby. */
export async function checkAndCopy(reporter: Reporter): Promise<void> {
  const folder = diskFolder(contentDir());
  const { problems, content } = await checkContent(folder, checkOptionsOnDisk(contentDir()));
  const report = problems.length > 0 ? formatProblems(problems, folder.name) : "";
  if (report && report !== printed) print(reporter, report);
  if (content && wasBroken) reporter.info("The content is fixed.");
  [printed, wasBroken, lastGood] = [report, !content, content ?? lastGood];
  const errors = problems.filter(({ severity }) => severity === "error");
  writeCheckedCopy(lastGood, content ? undefined : formatProblems(errors, folder.name));
}
