import path from "node:path";
import type { ProblemList } from "../problem";
import { isYearName } from "../read/file-names";
import { displayPath, shellWord } from "../wording";

const LISTS: Record<string, RegExp> = {
  ambassadors: /amba/i,
  committee: /com+it/i,
  speakers: /speak/i,
  schedule: /sched|program|session|talk/i,
};

export function reportSheet(dir: string, file: string, isPublished: boolean, problems: ProblemList): void {
  const [top = ""] = file.split("/");
  const list = Object.keys(LISTS).find((name) => LISTS[name]?.test(path.posix.basename(file)));
  const command = [
    "npm run import --",
    list ?? "ambassadors",
    shellWord(displayPath(dir, file)),
    ...(isYearName(top) ? [`--year ${top}`] : []),
  ].join(" ");
  const steps = [
    /\.(xls|ods|numbers)$/i.test(file) && "Save it as .xlsx or .csv, and use that name in the command.",
    `Import it, then move it out of the content folder: ${command}`,
    !list && "(or committee, speakers or schedule in place of ambassadors)",
  ];
  problems.warning(
    { file },
    isPublished
      ? "This sheet is published as a download, with every column in it."
      : "The site does not read sheets, and whatever this one holds is public if the repository is.",
    steps.filter(Boolean).join(" "),
  );
}
