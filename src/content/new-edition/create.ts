import fs from "node:fs";
import path from "node:path";
import { ProblemList } from "../problem";
import { isYearName } from "../read/file-names";
import { findFile, resolveNamed } from "../read/find-file";
import { type JsonFile, readJsonFile } from "../read/json-file";
import { setAt } from "../read/json-path";
import { formatProblems } from "../report";
import { displayPath, quote } from "../wording";
import { carryOver } from "./carry-over";

export interface NewEdition {
  year: number;
  /** The edition that it was made from. */
  from: number;
  /** The edition that the site shows. */
  current: number;
}

/** The fields of event.json that hold from one year to the next. */
const LASTING = ["name", "title", "description", "timeZone", "timeZoneLabel", "timeZoneName", "sample"];
const EMPTY_LISTS = ["committee", "speakers", "schedule", "ambassadors"];

/** Rewrites a file's texts for the new year, and returns the images to copy: the new path, and the old file. */
function carryFile(
  json: JsonFile,
  dir: string,
  edition: NewEdition,
  problems: ProblemList,
): [string, string][] {
  const { from, year } = edition;
  return json.mentions.flatMap(({ path: at, text, holds }): [string, string][] => {
    if (holds === "link") return [];
    if (holds !== "image") {
      setAt(json.value, at, carryOver(text, from, year));
      return [];
    }
    const original = findFile(path.join(dir, String(from)), text);
    const file = resolveNamed(String(from), text);
    if (!original || !file) {
      problems.error(
        json.placeOf(...at),
        `The image ${quote(text)} is missing.`,
        "Add it, or remove the field.",
      );
      return [];
    }
    // An image that is shared, or part of the old gallery, stays where it is.
    const [top, ...inner] = file.split("/");
    const isOwn = top === String(from) && inner[0] !== "gallery" && inner[0] !== "files";
    setAt(json.value, at, isOwn ? inner.join("/") : `../${file}`);
    return isOwn ? [[inner.join("/"), original]] : [];
  });
}

/** Built under a name that the site ignores and then renamed, so that a failure leaves no half-made edition. */
function write(folder: string, values: Record<string, unknown>, images: [string, string][]): void {
  const unfinished = path.join(path.dirname(folder), `.new-edition-${process.pid}`);
  fs.mkdirSync(unfinished);
  try {
    for (const [kind, value] of Object.entries(values)) {
      fs.writeFileSync(path.join(unfinished, `${kind}.json`), `${JSON.stringify(value, undefined, 2)}\n`);
    }
    for (const [file, original] of images) {
      fs.mkdirSync(path.dirname(path.join(unfinished, file)), { recursive: true });
      fs.copyFileSync(original, path.join(unfinished, file));
    }
    fs.renameSync(unfinished, folder);
  } finally {
    fs.rmSync(unfinished, { recursive: true, force: true });
  }
}

/** Starts an edition from the current one. When it cannot, it throws an error worded for the editor. */
export function createEdition(dir: string, yearText: string): NewEdition {
  if (!isYearName(yearText)) throw new Error(`${quote(yearText)} is not a year. Give one of four digits.`);
  const folder = path.join(dir, yearText);
  if (fs.lstatSync(folder, { throwIfNoEntry: false })) {
    throw new Error(
      `${displayPath(folder)} exists already, so nothing was changed. Edit the files in it instead.`,
    );
  }
  const problems = new ProblemList();
  const refusal = (): Error => {
    const errors = problems.all.filter(({ severity }) => severity === "error");
    return new Error(
      `${formatProblems(errors, dir)}\n\nNothing was created. Mend this, then run the command again.`,
    );
  };

  const current = readJsonFile(dir, "site.json", "site", problems).value?.currentEdition;
  if (current === undefined) throw refusal();
  // An eager editor changes currentEdition first; the newest folder is then the one to start from.
  const years = fs.readdirSync(dir).filter(isYearName).map(Number).sort();
  const from = years.includes(current) ? current : (years.at(-1) ?? current);
  const edition = { year: Number(yearText), from, current };

  const event = readJsonFile(dir, `${from}/event.json`, "event", problems);
  const homeFile = `${from}/home.json`;
  const home = readJsonFile(dir, homeFile, "home", problems, findFile(dir, homeFile) ? undefined : "");
  if (!event.value || problems.hasErrors) throw refusal();
  const lasting = event.mentions.filter(({ path: [key] }) => LASTING.includes(String(key)));
  const images = [{ ...event, mentions: lasting }, home].flatMap((json) =>
    carryFile(json, dir, edition, problems),
  );
  if (problems.hasErrors) throw refusal();

  const values = {
    event: Object.fromEntries(Object.entries(event.value).filter(([key]) => LASTING.includes(key))),
    home: home.value,
    ...Object.fromEntries(EMPTY_LISTS.map((kind) => [kind, []])),
  };
  write(folder, values, images);
  return edition;
}
