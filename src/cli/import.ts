import path from "node:path";
import { WriteError } from "../content/folder";
import { count, reasonOf } from "../content/wording";
import { flagsOf, shellValue } from "../import/flags";
import { ImportError } from "../import/import-error";
import { planImport } from "../import/plan-import";
import { formatErrors, formatPlan, remedied } from "../import/report";
import type { ImportOptions, PortraitSources } from "../import/types";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { type Flags, IMPORT_COMMAND, importCommand, SHORT_HELP } from "./import-arguments";
import { downloadPortraits } from "./import-downloads";
import { portraitFiles, readImportFile } from "./import-files";
import { npmTookDryRun } from "./npm-flags";
import { runCommand } from "./run-command";

// npm runs scripts from the project's root, not from where the editor stands.
const fromEditor = (typed: string): string => path.resolve(process.env.INIT_CWD ?? "", typed);

function portraitSources({ photos, fetchPhotos, dryRun }: Flags): PortraitSources | undefined {
  if (photos === undefined && !fetchPhotos) return undefined;
  return {
    files: photos === undefined ? undefined : portraitFiles(fromEditor(photos)),
    download: fetchPhotos && !dryRun ? (urls) => downloadPortraits(urls, console.error) : undefined,
  };
}

function commandLine(
  kind: string,
  file: string,
  options: ImportOptions,
  { photos, fetchPhotos, dryRun }: Flags,
): string {
  const others = [
    photos && `--photos ${shellValue(photos)}`,
    fetchPhotos && "--fetch-photos",
    dryRun && "--dry-run",
  ];
  return [IMPORT_COMMAND, kind, shellValue(file), flagsOf(options), ...others].filter(Boolean).join(" ");
}

async function runImport(kind: string, file: string, flags: Flags): Promise<void> {
  const { column: columns, sheet: sheets, dryRun, json, photos, fetchPhotos, ...rest } = flags;
  const options = { ...rest, columns, sheets };
  const folder = diskFolder(contentDir());
  const bytes = readImportFile(fromEditor(file));
  const request = { ...options, kind, fileName: file, bytes, portraits: portraitSources(flags) };
  const plan = await planImport(request, folder).catch((error: unknown) => {
    throw new ImportError(`${file} could not be imported.`, reasonOf(error));
  });
  const errors = formatErrors(plan);
  // The report comes after the write, so that it never tells of a change that was refused.
  if (!dryRun && plan.steps.length > 0) await folder.write(plan.steps);
  if (errors) process.exitCode = 1;
  if (json) {
    const { changes, steps, ...report } = plan;
    return console.log(
      JSON.stringify(
        { ...report, written: dryRun ? [] : changes.map((change) => change.file) },
        undefined,
        2,
      ),
    );
  }
  const report = formatPlan(plan);
  if (report) console.log(report);
  if (errors) {
    const again = remedied(options, plan);
    console.error(
      `Nothing was written. ${errors}${again ? `\nIf that is what you mean, run:\n  ${commandLine(kind, file, again, flags)}` : ""}`,
    );
  } else if (plan.changes.length === 0) console.log("Nothing to change.");
  else
    console.log(
      dryRun
        ? "This was a dry run: nothing was written."
        : `Wrote ${count(plan.changes.length, "file")} in ${folder.name}.`,
    );
}

function explain(error: unknown): never {
  if (error instanceof ImportError) throw new Error(`Nothing was written. ${error.message} ${error.fix}`);
  throw new Error(
    `${error instanceof WriteError ? "Nothing was written." : "The import failed:"} ${reasonOf(error)}`,
  );
}

runCommand(
  importCommand().action((kind: string, file: string, flags: Flags) =>
    runImport(kind, file, { ...flags, dryRun: flags.dryRun || npmTookDryRun(process.env) }).catch(explain),
  ),
  SHORT_HELP,
);
