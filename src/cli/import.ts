import path from "node:path";
import { WriteError } from "../content/folder";
import { count, reasonOf } from "../content/wording";
import { flagsOf, shellValue } from "../import/flags";
import { ImportError } from "../import/import-error";
import { planImport } from "../import/plan-import";
import { formatErrors, formatPlan, remedied } from "../import/report";
import type { ImportOptions, PortraitSources } from "../import/types";
import { diskFolder } from "../node/disk-folder";
import { contentDir } from "../node/settings";
import { EXAMPLE, type Flags, importCommand } from "./import-arguments";
import { downloadPortraits } from "./import-downloads";
import { portraitFiles, readImportFile } from "./import-files";
import { flagTakenByNpm, IMPORT_COMMAND, npmTookDryRun } from "./import-npm";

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

async function main(): Promise<void> {
  const command = importCommand();
  const taken = flagTakenByNpm(
    command.options.flatMap(({ long }) => long ?? []),
    process.env,
  );
  if (taken) {
    throw new ImportError(
      `npm kept ${taken} for itself.`,
      `Put -- after "import", and in PowerShell type npm.cmd in place of npm: ${EXAMPLE}`,
    );
  }
  const [kind, file] = command.parse().processedArgs as [string, string];
  const flags = command.opts<Flags>();
  await runImport(kind, file, { ...flags, dryRun: flags.dryRun || npmTookDryRun(process.env) });
}

// A reader such as `head` may leave before the report ends.
process.stdout.on("error", () => process.exit());
main().catch((error: unknown) => {
  if (error instanceof ImportError) console.error(`Nothing was written. ${error.message} ${error.fix}`);
  else
    console.error(
      `${error instanceof WriteError ? "Nothing was written." : "The import failed:"} ${reasonOf(error)}`,
    );
  process.exitCode = 1;
});
