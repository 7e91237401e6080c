import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { replaceFiles } from "../changes/edits";
import { checkContent } from "../content/check";
import {
  type CongressRequest,
  VALIDATORS,
  planCongress,
  refuseToReplace,
} from "../content/new-congress/plan";
import { formatReport } from "../content/report";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskFolder, refuseOtherFolder } from "../node/disk/disk-folder";
import { readImageHeader } from "../node/photos/image-header";
import { openStore, saveFromTerminal } from "./saving";

export interface CongressOptions {
  timeZone?: string;
  days?: string;
  language?: string;
  colour?: string;
  logo?: string;
  replace?: boolean;
}

const splitDays = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** Asks until the answer will do. Outside a terminal nobody can answer, so it names the `argument` to give. */
async function ask(
  question: string,
  argument: string,
  faultIn: (answer: string) => string | undefined,
): Promise<string> {
  if (!process.stdin.isTTY) throw new Error(`Give ${argument}. Nothing was changed.`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  try {
    for (;;) {
      const answer = await terminal.question(`${question} `);
      const fault = faultIn(answer);
      if (!fault) return answer;
      console.log(fault);
    }
  } finally {
    terminal.close();
  }
}

async function readLogo(file: string): Promise<CongressRequest["logo"]> {
  // npm runs a script in the project's folder, and says where it was called from.
  const absolute = path.resolve(process.env.INIT_CWD ?? "", file);
  const bytes = fs.statSync(absolute, { throwIfNoEntry: false })?.isFile()
    ? fs.readFileSync(absolute)
    : undefined;
  if (!bytes || !(await readImageHeader(bytes)))
    throw new Error(`${file} is missing or is no picture. Nothing was changed.`);
  return { name: path.basename(file), bytes };
}

/** A folder of the old site that is left empty, such as a year's, would count as an edition without its files. */
function removeEmptied(dir: string): void {
  const { files, folders } = diskFolder(dir).list();
  for (const folder of folders.filter((name) => !files.some((file) => file.startsWith(`${name}/`))))
    fs.rmSync(path.join(dir, folder), { recursive: true, force: true });
}

/** Fills the content folder at `dir` for a new congress, and returns the report to print. */
export async function createCongress(
  dir: string,
  givenName: string | undefined,
  options: CongressOptions,
): Promise<string> {
  refuseOtherFolder(dir);
  const store = await openStore(dir);
  refuseToReplace(store.folder(), options.replace);

  const name =
    givenName ?? (await ask("The congress's name, with its year:", "the congress's name", VALIDATORS.name));
  const timeZone =
    options.timeZone ??
    (await ask(
      "Its time zone, like Europe/Lisbon:",
      "--time-zone, like --time-zone Europe/Lisbon",
      VALIDATORS.timeZone,
    ));
  const days =
    options.days ??
    (await ask("Its days, like 2030-05-10,2030-05-11:", "--days, like --days 2030-05-10,2030-05-11", (text) =>
      VALIDATORS.days(splitDays(text)),
    ));
  // A command that gives every other answer asks nothing, so that scripts keep working.
  const isAsking = !(givenName && options.timeZone && options.days);
  const language =
    options.language ??
    (isAsking
      ? await ask("Its language, like es (Enter for English):", "--language", VALIDATORS.language)
      : undefined);
  const request = {
    ...{ name, language, timeZone, days: splitDays(days), replace: options.replace },
    colour: options.colour?.replace(/^#?/, "#"),
    logo: options.logo === undefined ? undefined : await readLogo(options.logo),
  };
  await saveFromTerminal(store, {
    message: `Started afresh as ${name}`,
    plan: async () => replaceFiles(store, (await planCongress(store.folder(), request)).changes),
  });
  const [year] = store.years;
  removeEmptied(dir);
  const result = await checkContent(diskFolder(dir), checkOptionsOnDisk(dir));
  return [
    `Created the site of ${name} in ${store.name}.`,
    formatReport(result, store.name),
    `It counts as online until ${store.name}/${year}/event.json has an "attendance" and a "venue".`,
  ].join("\n\n");
}

/** Adds what `new-congress` and `new-site` both take. */
export const addCongressArguments = (command: Command): Command =>
  command
    .argument("[name]", "the congress's name, with its year")
    .option("--time-zone <zone>", "its time zone, like Europe/Lisbon")
    .option("--days <days>", "its days, like 2030-05-10,2030-05-11")
    .option("--language <code>", "its language, like es (default: English)")
    .option("--colour <hex>", "its brand colour, like aa0000")
    .option("--logo <file>", "its logo");
