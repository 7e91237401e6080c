import { allLists } from "../lists";
import type { ProblemList } from "../problem";
import { baseName, isYearName } from "../read/file-names";
import { joinWords, shellWord } from "../wording";

export function reportSheet(dir: string, file: string, isPublished: boolean, problems: ProblemList): void {
  const [top = ""] = file.split("/");
  const kinds = allLists().filter(([, { sheetName }]) => sheetName);
  const list = kinds.find(([, { sheetName }]) => sheetName?.test(baseName(file)))?.[0];
  const others = kinds.map(([name]) => name).filter((name) => name !== "ambassadors");
  const command = [
    "npm run import --",
    list ?? "ambassadors",
    shellWord(`${dir}/${file}`),
    ...(isYearName(top) ? [`--year ${top}`] : []),
  ].join(" ");
  const steps = [
    /\.(xls|ods|numbers)$/i.test(file) && "Save it as .xlsx or .csv, and use that name in the command.",
    `Import it, then move it out of the content folder: ${command}`,
    !list && `(or ${joinWords(others, "or")} in place of ambassadors)`,
  ];
  problems.warning(
    { file },
    isPublished
      ? "This sheet is published as a download, with every column in it."
      : "The site does not read sheets, and whatever this one holds is public if the repository is.",
    steps.filter(Boolean).join(" "),
  );
}
