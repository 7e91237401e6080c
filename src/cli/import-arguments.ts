import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { isYearName } from "../content/read/file-names";
import { IMPORT_KINDS } from "../import/lists";
import type { ColumnChoice, ImportOptions } from "../import/types";

/** `npm.cmd` gets its "--" in PowerShell too, and runs in every shell of Windows. */
export const IMPORT_COMMAND = `${process.platform === "win32" ? "npm.cmd" : "npm"} run import --`;
export const SHORT_HELP = `For example: ${IMPORT_COMMAND} ambassadors responses.csv --dry-run\nAll options: ${IMPORT_COMMAND} --help`;

export interface Flags extends Omit<ImportOptions, "columns" | "sheets" | "answers"> {
  answer?: ImportOptions["answers"];
  column?: ColumnChoice[];
  sheet?: string[];
  dryRun?: boolean;
  json?: boolean;
  photos?: string;
  fetchPhotos?: boolean;
  language?: string;
}

export function parseYear(text: string): number {
  if (isYearName(text)) return Number(text);
  throw new InvalidArgumentError("A year has four digits.");
}

function parseRow(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give the row's number, or 0.");
}

function parsePair(text: string, example: string): [field: string, value: string] {
  const [, field, value = ""] = /^([^=]*)=([^]*)$/.exec(text) ?? [];
  if (field === undefined) throw new InvalidArgumentError(`Write it like ${example}.`);
  return [field.trim(), value.trim()];
}

function parseColumn(text: string, earlier: ColumnChoice[] = []): ColumnChoice[] {
  const [field, header] = parsePair(text, '--column name="Full name"');
  return [...earlier, { field, header }];
}

const parseSet = (text: string, earlier: Flags["set"]): Flags["set"] => ({
  ...earlier,
  ...Object.fromEntries([parsePair(text, '--set role="PC member"')]),
});

const parseAnswer = (text: string, earlier: Flags["answer"]): Flags["answer"] => ({
  ...earlier,
  ...Object.fromEntries([parsePair(text, "--answer ID=OPTION, as the report shows it")]),
});

export function importCommand(): Command {
  const all = [
    ...IMPORT_KINDS,
    { kind: "translations", description: "A translator's sheet, as export wrote it" },
  ];
  const kinds = all.map(({ kind, description }) => `  ${kind.padEnd(13)}${description}`);
  return new Command(IMPORT_COMMAND)
    .description(
      "Brings a sheet, a list in YAML, JSON or BibTeX, a calendar or a programme into the content folder.",
    )
    .addArgument(new Argument("<kind>", "what the file holds").choices(all.map(({ kind }) => kind)))
    .argument("<file>", "the sheet, the export, a folder with a file for each entry, or - for pasted text")
    .option("--dry-run", "show what would change, and write nothing")
    .option("--replace", "remove the entries that the file lacks; for translations, overwrite newer ones")
    .option("--cancel-missing", "mark the talks that the file lacks as cancelled")
    .option("--year <year>", "the edition (default: the current one)", parseYear)
    .option("--language <code>", "the language of translations (default: the site's one other language)")
    .option("--column <field=header>", "say which column gives a field; may be repeated", parseColumn)
    .option("--set <field=value>", "give a value to every row that lacks one; may be repeated", parseSet)
    .option("--sheet <name>", "the sheet of a workbook; may be repeated", (name, earlier: string[] = []) => [
      ...earlier,
      name,
    ])
    .option("--header-row <number>", "the row that heads the columns, or 0 for none", parseRow)
    .option("--time-zone <zone>", "the zone of the file's times, like Europe/Lisbon or Boston")
    .addOption(
      new Option("--date-order <order>", "whether the day or the month comes first").choices(["dmy", "mdy"]),
    )
    .option("--encoding <name>", "the encoding of a text file, like windows-1250")
    .option("--answer <id=option>", "settle a question; may be repeated", parseAnswer)
    .option("--strict", "write nothing while any question is unanswered")
    .option("--photos <folder>", "bring portraits from a folder, by their file names")
    .option("--fetch-photos", "download the portraits that the file links to")
    .option("--json", "print the whole report as JSON")
    .addHelpText(
      "after",
      `\nKinds:\n${kinds.join("\n")}\n\nTo move a whole site: ${IMPORT_COMMAND} site --help`,
    );
}
