// `import site`: moves an old site's pages, pictures and downloads into the content folder.
import fs from "node:fs";
import path from "node:path";
import { Command } from "commander";
import { mergeEdits } from "../changes/edits";
import { tryChanges } from "../changes/save";
import { megabytes } from "../content/limits";

import { isSvgName } from "../content/read/file-names";
import { ProblemsError } from "../content/report";
import { count, shellWord } from "../content/wording";
import { splitFix } from "../import/findings";
import { ImportError } from "../import/import-error";
import { openEdition } from "../import/job";
import type { PreparePicture } from "../import/pages/old-files";
import {
  collectSite,
  isPublishedName,
  type OldFile,
  type OldSite,
  refuseTooManyBytes,
  SITE_LIMITS,
  unzipSite,
} from "../import/pages/old-site";
import { describeOffer, type MovePlan, planMove, summariseMove } from "../import/pages/plan-move";
import type { Progress } from "../import/pages/read-pages";
import { isWebAddress } from "../lib/addresses/links";
import { groupBy } from "../lib/util/group-by";
import { contentDir } from "../node/settings";
import { FETCH_LIMITS, fetchSite } from "./fetch-site";
import { IMPORT_COMMAND, parseYear } from "./import-arguments";
import { cannotOpen, resolveUserPath } from "./import-files";
import { formatFix } from "./import-report";
import { npmTookDryRun } from "./npm-flags";
import { runCommand } from "./run-command";
import { openStore, saveFromTerminal } from "./saving";

interface Flags {
  dryRun?: boolean;
  year?: number;
  json?: boolean;
  keepMenu?: boolean;
}

/** A symbolic link is not followed, since it may lead out of the site's folder. */
function listFiles(root: string, folder = ""): [string, OldFile][] {
  return fs
    .readdirSync(path.join(root, folder), { withFileTypes: true })
    .flatMap((entry): [string, OldFile][] => {
      const name = path.posix.join(folder, entry.name);
      if (!isPublishedName(entry.name)) return [];
      if (entry.isDirectory()) return listFiles(root, name);
      const file = path.join(root, name);
      return entry.isFile()
        ? [[name, { size: fs.statSync(file).size, read: () => fs.promises.readFile(file) }]]
        : [];
    });
}

function readSite(source: string): OldSite {
  try {
    const stats = fs.statSync(source);
    if (stats.isDirectory()) return collectSite(listFiles(source));
    refuseTooManyBytes(stats.size);
    return unzipSite(fs.readFileSync(source));
  } catch (error) {
    throw error instanceof ImportError ? error : cannotOpen(source, error);
  }
}

const preparePicture: PreparePicture = async (bytes, name) => {
  // sharp takes a while to load, and a second run needs no picture.
  const { decodePicture } = await import("../node/photos/decode");
  const original = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const image = (await decodePicture(original)).open();
    if (isSvgName(name) && original.includes("<svg")) return { bytes, extension: "svg" };
    // A logo or a screenshot stays a PNG, since JPEG would blur it and lose its transparency.
    const staysPng = /\.(png|gif)$/i.test(name) || (await image.metadata()).hasAlpha;
    const encoded = staysPng ? image.png() : image.jpeg({ quality: 86 });
    return { bytes: await encoded.toBuffer(), extension: staysPng ? "png" : "jpg" };
  } catch {
    return undefined;
  }
};

/** A terminal gets one line that counts up, and a log a line every few seconds. */
function createProgress(): Progress {
  let shown = { step: "", at: 0 };
  return (step, done, total) => {
    const { isTTY } = process.stderr;
    if (step === shown.step && Date.now() - shown.at < (isTTY ? 100 : 5000)) return;
    shown = { step, at: Date.now() };
    process.stderr.write(isTTY ? `\x1b[K${step}: ${done} of ${total}\r` : `${step}: ${done} of ${total}\n`);
  };
}

const MOST_LINES = 8;

function formatSection(heading: string, lines: readonly string[], most = MOST_LINES): string[] {
  const more = lines.length > most ? [`… and ${lines.length - most} more, which --json lists`] : [];
  return lines.length > 0
    ? ["", heading, ...[...lines.slice(0, most), ...more].map((line) => `  ${line}`)]
    : [];
}

function formatMove(plan: MovePlan, setsMenu: boolean, folder: string): string {
  const { pages, menu, offers, leftOut, year } = plan;
  const formatPage = ({ from, to }: MovePlan["pages"][number]): string => `${from} → ${to}`;
  return (
    [
      ...formatSection("Pages:", pages.filter(({ isNew }) => isNew).map(formatPage), 30),
      ...formatSection(
        "These old addresses show the new site's own pages. Their text is at a new address:",
        pages.filter(({ isAddressTaken }) => isAddressTaken).map(formatPage),
      ),
      ...formatSection(
        setsMenu ? "The menu now starts with:" : "The old menu, which was not applied:",
        menu.map(
          ({ label, to, children }) => `${label}: ${to ?? children?.map((each) => each.label).join(", ")}`,
        ),
        30,
      ),
      ...[...groupBy(leftOut, ({ why }) => why)].flatMap(([why, items]) =>
        formatSection(
          `Left out. ${why}`,
          items.map(({ what, page }) => (page ? `${what} (on ${page})` : what)),
        ),
      ),
      ...formatSection(
        "These pages read as lists. To see what each would give, run:",
        offers.map(
          (offer) =>
            `${IMPORT_COMMAND} ${offer.list} ${shellWord(`${folder}/${offer.file}`)} --year ${year} --dry-run   # ${describeOffer(offer)}`,
        ),
        30,
      ),
      "",
      summariseMove(plan),
    ]
      .join("\n")
      // An old page's words must not steer the terminal.
      .replace(/(?!\n)\p{Cc}/gu, "")
  );
}

async function moveSite(source: string, { dryRun, year, json, keepMenu }: Flags): Promise<void> {
  const store = await openStore(contentDir());
  const onProgress = createProgress();
  await openEdition(store, year);
  const site = isWebAddress(source) ? await fetchSite(source, onProgress) : readSite(resolveUserPath(source));
  const plan = await planMove({ site, year, preparePicture, onProgress }, store);
  const { edits: pageEdits, menuEdits, ...report } = plan;
  const setsMenu = !keepMenu && menuEdits.length > 0;
  const edits = setsMenu ? [...pageEdits, ...menuEdits] : pageEdits;
  const outcome = dryRun
    ? await tryChanges(store, await mergeEdits(store, edits, () => undefined))
    : await saveFromTerminal(store, { message: `Moved an old site into ${plan.year}`, plan: () => edits });
  if (outcome.blocking.length > 0)
    throw new ProblemsError("This could not be saved.", outcome.blocking, outcome.folder);
  const files = outcome.changes.map(({ file }) => file);
  if (json)
    return console.log(JSON.stringify({ ...report, setsMenu, written: dryRun ? [] : files }, undefined, 2));
  console.log(formatMove(plan, setsMenu, store.name));
  if (files.length === 0) console.log("Nothing to change.");
  else if (dryRun) console.log("This was a dry run: nothing was written.");
  else console.log(`Wrote ${count(files.length, "file")} in ${store.name}.`);
}

function explain(error: unknown): never {
  if (!(error instanceof ImportError)) throw error;
  throw new Error(`Nothing was written. ${error.message} ${formatFix(splitFix(error.fix))}`);
}

export function runImportSite(): void {
  const command = new Command(IMPORT_COMMAND)
    .usage("site <source> [options]")
    .description("Moves the pages, pictures and downloads of an existing site into the content folder.")
    .argument("<site>")
    .argument("<source>", "the published site: its folder, a ZIP of it, or its address")
    .option("--dry-run", "show what would change, and write nothing")
    .option("--year <year>", "the edition (default: the current one)", parseYear)
    .option("--keep-menu", "leave the present menu as it is")
    .option("--json", "print the whole report as JSON")
    .addHelpText(
      "after",
      `\nA folder or ZIP may have ${count(SITE_LIMITS.pages, "page")}. Fetching stops at ${count(FETCH_LIMITS.pages, "page")}, ${megabytes(FETCH_LIMITS.bytes)} or ${FETCH_LIMITS.seconds / 60} minutes.`,
    )
    .action((_: string, source: string, flags: Flags) =>
      moveSite(source, { ...flags, dryRun: flags.dryRun || npmTookDryRun(process.env) }).catch(explain),
    );
  runCommand(command, `For example: ${IMPORT_COMMAND} site old-site.zip --dry-run`);
}
