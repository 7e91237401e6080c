import { Command, InvalidArgumentError } from "commander";
import { PAGE_NAMES, type PageName, listPhotos } from "./content";

export const PART_NAMES = [
  "lighthouse",
  "bytes",
  "search",
  "site-search",
  "languages",
  "gallery",
  "rebuild",
  "start",
  "publish",
  "scale",
  "talks",
  "large-edition",
  "programme",
  "editor",
  "import",
  "import-site",
] as const;

export type PartName = (typeof PART_NAMES)[number];

export interface Options {
  only: readonly PartName[];
  pages: readonly PageName[];
  runs: number;
  photos?: string;
  workspace: string;
  getBaseline: string;
  out: string;
}

function createListParser<Name extends string>(names: readonly Name[]): (text: string) => readonly Name[] {
  return (text) => {
    const asked = text.split(",").map((name) => name.trim());
    if (asked.every((name) => names.includes(name as Name)))
      return names.filter((name) => asked.includes(name));
    throw new InvalidArgumentError(`Choose from ${names.join(",")}.`);
  };
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

function parsePhotoFolder(folder: string): string {
  if (listPhotos(folder).length > 0) return folder;
  throw new InvalidArgumentError("It must be a folder with photos in it.");
}

export function createBenchCommand(): Command {
  return new Command("npm run bench --")
    .description("Builds the demo, or CONTENT_DIR, and measures it against the targets.")
    .option(
      "--only <parts>",
      "the parts to run, with commas between",
      createListParser(PART_NAMES),
      PART_NAMES,
    )
    .option("--pages <pages>", "the pages for lighthouse and bytes", createListParser(PAGE_NAMES), PAGE_NAMES)
    .option("--runs <count>", "how often each time is taken, but for cold builds", count, 5)
    .option("--photos <folder>", "large photos for the gallery, in place of generated ones", parsePhotoFolder)
    .option("--workspace <name>", "the folder in .workspaces/ to build in", "bench")
    .option("--baseline-in <folder>", "where bare Gatsby is built, for comparison", ".workspaces")
    .option("--out <file>", "where the JSON goes", "bench-results.json");
}
