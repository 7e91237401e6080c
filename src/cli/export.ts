import fs from "node:fs";
import { Argument, Command } from "commander";
import { EXPORT_LISTS, exportList } from "../content/export/export-list";
import type { ListName } from "../content/lists";
import { shellWord } from "../content/wording";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { parseYear } from "./import-arguments";
import { fromEditor } from "./import-files";
import { runCommand } from "./run-command";

async function runExport(list: ListName, file: string, { year }: { year?: number }): Promise<void> {
  const format = /\.csv$/i.test(file) ? "csv" : /\.xlsx$/i.test(file) ? "xlsx" : undefined;
  if (!format) throw new Error(`${file} must end in .csv or .xlsx.`);
  const bytes = await exportList(diskFolder(contentDir()), { list, year, format });
  try {
    fs.writeFileSync(fromEditor(file), bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `${file} cannot be written (${code}). See that its folder exists, and close it in other programs.`,
    );
  }
  console.log(
    `Wrote ${file}. To bring edits back: npm run import -- ${list} ${shellWord(file)}${year ? ` --year ${year}` : ""}`,
  );
}

runCommand(
  new Command("npm run export --")
    .description("Writes a list as a sheet, which import reads back.")
    .addArgument(new Argument("<list>", "the list").choices(EXPORT_LISTS))
    .argument("<file>", "the file to write, ending in .csv or .xlsx")
    .option("--year <year>", "the edition (default: the current one)", parseYear)
    .action(runExport),
);
