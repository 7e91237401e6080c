import { allLists } from "../lists";
import type { ProblemList } from "../problem";
import { baseName, isYearName } from "../read/file-names";

export function reportSheet(dir: string, file: string, isPublished: boolean, problems: ProblemList): void {
  const [top = ""] = file.split("/");
  const kinds = allLists().filter(([, { sheetName }]) => sheetName);
  const list = kinds.find(([, { sheetName }]) => sheetName?.test(baseName(file)))?.[0];
  problems.warning({ file }, "sheet", {
    path: `${dir}/${file}`,
    year: isYearName(top) ? top : undefined,
    list,
    lists: kinds.map(([name]) => name),
    isPublished,
  });
}
