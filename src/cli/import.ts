import { buffer } from "node:stream/consumers";
import { StorageError } from "../changes/repository";
import type { ContentStore } from "../changes/store";
import { type ListName, LISTS } from "../content/lists";
import { count, getErrorMessage } from "../content/wording";
import { splitFix } from "../import/findings";
import { ImportError } from "../import/import-error";
import { PASTED } from "../import/input/formats";
import { planImport } from "../import/plan-import";
import type { ImportOptions, ImportPlan, ImportRequest, PortraitSources } from "../import/types";
import { contentDir } from "../node/settings";
import { type Flags, IMPORT_COMMAND, importCommand, SHORT_HELP } from "./import-arguments";
import { downloadPortraits, portraitFiles, readImportFile, resolveUserPath } from "./import-files";
import {
  createPrompt,
  formatErrors,
  formatFix,
  formatFlags,
  formatPlan,
  nextOptions,
  shellValue,
} from "./import-report";
import { npmTookDryRun } from "./npm-flags";
import { runCommand } from "./run-command";
import { openStore, saveFromTerminal } from "./saving";
import { importTranslations } from "./translations";

function portraitSources({ photos, fetchPhotos, dryRun }: Flags): PortraitSources | undefined {
  if (photos === undefined && !fetchPhotos) return undefined;
  return {
    files: photos === undefined ? undefined : portraitFiles(resolveUserPath(photos)),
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
  return [IMPORT_COMMAND, kind, shellValue(file), formatFlags(options), ...others].filter(Boolean).join(" ");
}

/** In a terminal, asks what is open until nothing new comes up, and gives all the answers. */
async function collectAnswers(
  request: ImportRequest,
  store: ContentStore,
): Promise<ImportOptions["answers"]> {
  const terminal = createPrompt(process.stdin, process.stdout);
  const seen = new Set<string>();
  try {
    for (let { answers } = request; ;) {
      const { questions } = await planImport({ ...request, answers, portraits: undefined }, store);
      const fresh = questions.filter(({ id }) => !seen.has(id) && seen.add(id));
      if (fresh.length === 0) return answers;
      answers = { ...answers, ...(await terminal.ask(fresh)) };
    }
  } finally {
    terminal.close();
  }
}

function readStandardInput(): Promise<Uint8Array> {
  const end = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
  if (process.stdin.isTTY) console.error(`Paste the list, and then press Enter and ${end}.`);
  return buffer(process.stdin);
}

async function runImport(kind: string, file: string, flags: Flags): Promise<void> {
  const {
    column: columns,
    sheet: sheets,
    answer: answers,
    dryRun,
    json,
    photos,
    fetchPhotos,
    language,
    ...rest
  } = flags;
  const options = { ...rest, columns, sheets, answers };
  const store = await openStore(contentDir());
  const source = {
    kind,
    fileName: file === "-" ? PASTED : file,
    bytes:
      file === "-"
        ? await readStandardInput()
        : readImportFile(resolveUserPath(file), kind in LISTS ? (kind as ListName) : undefined),
    portraits: portraitSources(flags),
  };
  if (kind === "translations") return importTranslations(store, source, flags);
  if (language) throw new Error("--language is only for translations.");
  if (process.stdin.isTTY && process.stdout.isTTY && !json && file !== "-")
    options.answers = await collectAnswers({ ...options, ...source }, store);
  const makePlan = (): Promise<ImportPlan> =>
    planImport({ ...options, ...source }, store).catch((error: unknown) => {
      throw new ImportError(`${file} could not be imported.`, getErrorMessage(error));
    });
  let [plan, plannedOn] = [await makePlan(), store.snapshot];
  // The report comes after the save, so that it never tells of a change that was refused.
  if (!dryRun && plan.edits.length > 0)
    await saveFromTerminal(store, {
      message: () =>
        `Imported ${LISTS[kind as ListName]?.label ?? LISTS.schedule.label} into ${parseInt(plan.lists[0]?.file ?? "")}`,
      async plan() {
        // Which entry a row means depends on the content, so if someone else has saved, the file is read again.
        if (store.snapshot !== plannedOn) [plan, plannedOn] = [await makePlan(), store.snapshot];
        return plan.edits;
      },
    });
  const errors = formatErrors(plan);
  if (errors) process.exitCode = 1;
  if (json) {
    const { changes, edits, rows, ...report } = plan;
    const problems = plan.problems.map(({ checkerProblem, ...problem }) => ({
      ...problem,
      fix: formatFix(problem),
    }));
    return console.log(
      JSON.stringify(
        { ...report, problems, written: dryRun ? [] : changes.map((change) => change.file) },
        undefined,
        2,
      ),
    );
  }
  const report = formatPlan(plan);
  if (report) console.log(report);
  // A dry run keeps no answer, so its command is printed with them.
  const next = nextOptions(options, plan) ?? (dryRun && options.answers !== answers ? options : undefined);
  const command = next && `\n  ${commandLine(kind, file, next, flags)}`;
  if (errors)
    return console.error(
      `Nothing was written. ${errors}${command ? `\nIf that is what you mean, run:${command}` : ""}`,
    );
  if (plan.changes.length === 0) console.log("Nothing to change.");
  else if (dryRun) console.log("This was a dry run: nothing was written.");
  else console.log(`Wrote ${count(plan.changes.length, "file")} in ${store.name}.`);
  // Once a correction is written, the row matches its entry, so a second run has nothing to ask about.
  const hasCorrected = plan.questions.some(({ assumed, answer }) => assumed === "correction" && !answer);
  if (hasCorrected && !dryRun)
    console.log(
      "If a row that was taken for a correction is new, first undo this import in the editor's History.",
    );
  if (command) console.log(`To settle the questions, change any answer that is wrong and run:${command}`);
}

function explain(error: unknown): never {
  if (error instanceof ImportError)
    throw new Error(`Nothing was written. ${error.message} ${formatFix(splitFix(error.fix))}`);
  throw new Error(
    `${error instanceof StorageError ? "Nothing was written." : "The import failed:"} ${getErrorMessage(error)}`,
  );
}

// A site has flags of its own, and its HTML parser is loaded only when it is needed.
if (process.argv[2] === "site") void import("./import-site").then(({ runImportSite }) => runImportSite());
else
  runCommand(
    importCommand().action((kind: string, file: string, flags: Flags) =>
      runImport(kind, file, { ...flags, dryRun: flags.dryRun || npmTookDryRun(process.env) }).catch(explain),
    ),
    SHORT_HELP,
  );
