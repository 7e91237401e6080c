import type { Reporter } from "gatsby";
import { checkContent } from "../../content/check";
import type { Content } from "../../content/content";
import type { Edition } from "../../content/model";
import { formatProblems } from "../../content/report";
import { checkOptionsOnDisk } from "../disk/check-options";
import { diskFolder } from "../disk/disk-folder";
import { contentDir } from "../settings";
import { print } from "./print";

export const isDeveloping = (): boolean => process.env.gatsby_executing_command === "develop";

let lastGood: Content | undefined;
let errors: string | undefined;
let printed = "";

/** The content as it was when it last passed the checks. */
export const checkedContent = (): Content | undefined => lastGood;

/** The errors that stand now, worded for the editor. */
export const contentErrors = (): string | undefined => errors;

/** The editions that get pages: drafts do only in `develop`. */
export const shownEditions = ({ editions, site }: Content): Edition[] =>
  editions.filter(({ year }) => isDeveloping() || year <= site.currentEdition);

export async function checkAndReport(reporter: Reporter): Promise<void> {
  const folder = diskFolder(contentDir());
  const { problems, content } = await checkContent(folder, checkOptionsOnDisk(contentDir()));
  const report = problems.length > 0 ? formatProblems(problems, folder.name) : "";
  if (report && report !== printed) print(reporter, report);
  if (content && errors) reporter.info("The content is mended.");
  printed = report;
  lastGood = content ?? lastGood;
  errors = content
    ? undefined
    : formatProblems(
        problems.filter(({ severity }) => severity === "error"),
        folder.name,
      );
}
