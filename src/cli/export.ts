import fs from "node:fs";
import { Argument, Command } from "commander";
import { EXPORT_LISTS, exportList } from "../content/export/export-list";
import type { ListName } from "../content/lists";
import { count, shellWord } from "../content/wording";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { parseYear } from "./import-arguments";
import { resolveUserPath } from "./import-files";
import { runCommand } from "./run-command";
import { openStore } from "./saving";
import { exportTranslations } from "./translations";

interface Options {
  year?: number;
  replace?: boolean;
  language?: string;
  all?: boolean;
}

/** The bytes go to a file beside the target first, so that a full disk leaves the target as it was. */
function writeWholeFile(file: string, bytes: Uint8Array): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  // A rename would replace a read-only file, and a link in place of the file that it leads to.
  if (old) fs.accessSync(file, fs.constants.W_OK);
  const target = old ? fs.realpathSync(file) : file;
  const partial = `${target}.${process.pid}.partial`;
  try {
    fs.writeFileSync(partial, bytes, { flush: true, mode: old?.mode });
    fs.renameSync(partial, target);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

function writeSheetFile(file: string, bytes: Uint8Array, replace: boolean | undefined): void {
  if (!replace && fs.existsSync(resolveUserPath(file)))
    throw new Error(`${file} exists already, so nothing was written. Give another name, or add --replace.`);
  try {
    writeWholeFile(resolveUserPath(file), bytes);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(
      `${file} cannot be written (${code}). See that its folder exists and the disk has room, and close it in other programs.`,
    );
  }
}

async function runExport(
  list: ListName | "translations",
  given: string | undefined,
  options: Options,
): Promise<void> {
  const { year, replace } = options;
  if (given !== undefined && !/\.(csv|xlsx)$/i.test(given))
    throw new Error(`${given} must end in .csv or .xlsx.`);
  const format = /\.csv$/i.test(given ?? "") ? "csv" : "xlsx";
  if (list === "translations") {
    const { bytes, language, amount } = await exportTranslations(
      await openStore(contentDir()),
      format,
      options,
    );
    const file = given ?? `translations-${language}.xlsx`;
    writeSheetFile(file, bytes, replace);
    return console.log(
      `Wrote ${file}, with ${count(amount, "text")}. To bring it back: npm run import -- ${list} ${shellWord(file)} --language ${language}`,
    );
  }
  if (options.language || options.all) throw new Error("--language and --all are only for translations.");
  const file = given ?? `${list}.xlsx`;
  writeSheetFile(file, await exportList(diskFolder(contentDir()), { list, year, format }), replace);
  console.log(
    `Wrote ${file}. To bring edits back: npm run import -- ${list} ${shellWord(file)}${year ? ` --year ${year}` : ""}`,
  );
}

runCommand(
  new Command("npm run export --")
    .description("Writes a list as a sheet, which import reads back.")
    .addArgument(new Argument("<list>", "the list").choices([...EXPORT_LISTS, "translations"]))
    .argument("[file]", "the file to write, ending in .csv or .xlsx (default: named after the list)")
    .option("--year <year>", "the edition (default: the current one; for translations, all)", parseYear)
    .option("--language <code>", "the language of translations (default: the site's one other language)")
    .option("--all", "for translations, also the texts that need no work")
    .option("--replace", "overwrite the file if it exists")
    .action(runExport),
);
