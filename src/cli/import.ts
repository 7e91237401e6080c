import path from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { ImportError } from "../import/import-error";
import { IMPORT_KINDS, type ImportRequest, runImport } from "../import/run";
import type { ColumnChoice } from "../import/sheet/columns";
import { isYearName } from "../content/read/file-names";
import { contentDir } from "../node/settings";
import { isTimeZone } from "../content/time";
import { reasonOf } from "../content/wording";

const EXAMPLE = "npm run import -- ambassadors responses.csv --dry-run";

type Flags = Pick<ImportRequest, "year" | "replace" | "dryRun" | "sheet" | "timeZone"> & {
  column?: ColumnChoice[];
};

function parseYear(text: string): number {
  if (isYearName(text)) return Number(text);
  throw new InvalidArgumentError("A year has four digits.");
}

function parseZone(text: string): string {
  if (isTimeZone(text)) return text;
  throw new InvalidArgumentError("Name a zone like Europe/Lisbon.");
}

function parseColumn(text: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const [, field, header = ""] = /^([^=]+)=([^]*)$/.exec(text) ?? [];
  if (field === undefined) throw new InvalidArgumentError('Write it like --column name="Full name".');
  return [...earlier, { field: field.trim(), header: header.trim() }];
}

// Without the "--", npm keeps the flags for itself and shows them only in these settings.
const npmSettings = Object.keys(process.env).flatMap(
  (name) => /^npm_config_(.+)/i.exec(name)?.[1]?.toLowerCase() ?? [],
);
const npmTookDryRun = npmSettings.some(
  (name) => name.startsWith("dry") && process.env[`npm_config_${name}`] !== "false",
);

function flagTakenByNpm(): string | undefined {
  // npm reads "--replace" as short for a setting of its own, and the next word as that setting's value.
  if (/^(?:true$|-|$)/.test(process.env.npm_config_replace_registry_host ?? "unset")) return "replace";
  return npmSettings
    .find((name) => ["year", "replace", "column", "sheet", "time_zone"].includes(name))
    ?.replace("_", "-");
}

async function main(): Promise<void> {
  const taken = flagTakenByNpm();
  if (taken)
    throw new ImportError(`npm kept --${taken} for itself. Put -- after "import", like this: ${EXAMPLE}`);
  const command = new Command("npm run import --")
    .description(
      "Brings a sheet (CSV, TSV, XLSX) or a pretalx or frab schedule.json into the content folder.",
    )
    .addArgument(new Argument("<kind>", "what the file holds").choices(IMPORT_KINDS))
    .argument("<file>", "the sheet or the export")
    .option("--year <year>", "the edition (default: the current one)", parseYear)
    .option("--replace", "remove the entries that the file lacks")
    .option("--dry-run", "show what would change, and write nothing")
    .option("--column <field=header>", "say which column gives a field; may be repeated", parseColumn)
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--time-zone <zone>", "the zone of the file's times, like Europe/Lisbon", parseZone)
    .showHelpAfterError(`For example: ${EXAMPLE}\nAll options: npm run import -- --help`)
    .parse();
  const [kind, file] = command.processedArgs as [ImportRequest["kind"], string];
  const { column, dryRun, ...flags } = command.opts<Flags>();
  await runImport(
    {
      ...flags,
      kind,
      // npm runs scripts from the project's root, not from where the editor stands.
      file: path.resolve(process.env.INIT_CWD ?? "", file),
      dir: contentDir(),
      columns: column,
      dryRun: dryRun || npmTookDryRun,
    },
    console.log,
  );
}

main().catch((error: unknown) => {
  const isImportError = error instanceof ImportError;
  console.error(
    isImportError ? `Nothing was written. ${error.message}` : `The import failed: ${reasonOf(error)}`,
  );
  process.exitCode = 1;
});
