import fs from "node:fs";
import path from "node:path";
import { PAGES } from "../../../src/lib/addresses/routes";
import { buildSite, PROJECT_ROOT } from "../../workspace";
import { type Bench, progress } from "../bench";
import { copyFolder, outlineContent } from "../content";
import { measureSeconds, median, type Row, runAlternately } from "../rows";
import { LIMITS } from "../targets";
import { PHOTOS_PATH } from "../../../src/lib/media/photo-files";

const FOLDERS = [".cache/photos", `public${PHOTOS_PATH}`];

/** For each file that a build made of a photo, a text that changes when the file is written again. */
export function readPhotoStamps(workspace: string): Map<string, string> {
  const folders = FOLDERS.filter((folder) => fs.existsSync(path.join(workspace, folder)));
  const files = folders.flatMap((folder) =>
    fs.readdirSync(path.join(workspace, folder)).map((name) => `${folder}/${name}`),
  );
  return new Map(
    files.map((file) => {
      const { ino, size, mtimeNs } = fs.statSync(path.join(workspace, file), { bigint: true });
      return [file, `${ino} ${size} ${mtimeNs}`];
    }),
  );
}

/** The photo files that are new or rewritten since `before` was taken. */
export function listPhotosWrittenSince(workspace: string, before: ReadonlyMap<string, string>): string[] {
  return [...readPhotoStamps(workspace)]
    .filter(([file, stamp]) => before.get(file) !== stamp)
    .map(([file]) => file);
}

const FILES = {
  "package.json": '{ "name": "bare-gatsby", "private": true, "dependencies": { "gatsby": "*" } }',
  "gatsby-config.js": 'process.env.GATSBY_ADAPTERS_MANIFEST = "module.exports = [];";\nmodule.exports = {};',
  "src/pages/index.js":
    'import * as React from "react";\nexport default function Page() { return <h1>Bare</h1>; }',
};

/** Builds a site of one page, with no plugin and no content, in `dir`. What it returns times one more build of it. */
async function prepareBareGatsby(dir: string): Promise<() => Promise<number>> {
  fs.rmSync(dir, { recursive: true, force: true });
  fs.mkdirSync(path.join(dir, "src/pages"), { recursive: true });
  fs.symlinkSync(path.join(PROJECT_ROOT, "node_modules"), path.join(dir, "node_modules"), "junction");
  for (const [file, text] of Object.entries(FILES)) fs.writeFileSync(path.join(dir, file), text);

  const build = (): Promise<number> =>
    measureSeconds(async () => {
      const { code, output } = await buildSite(dir, {});
      if (code !== 0) throw new Error(`Bare Gatsby failed to build:\n${output}`);
    });
  await build();
  await build();
  return build;
}

/** Builds a copy of `source`. What it returns adds another ambassador, builds again and gives the seconds that took. */
export async function prepareRebuild(
  source: string,
  copy: string,
  workspace: string,
): Promise<() => Promise<number>> {
  copyFolder(source, copy);
  const { year, ambassadors } = outlineContent(copy);
  let edits = 0;

  async function editAndBuild(): Promise<number> {
    const newcomer = {
      id: "AMB-NEWCOMER",
      name: `Aaron Newcomer ${++edits}`,
      university: "Example University",
    };
    fs.writeFileSync(
      path.join(copy, String(year), "ambassadors.json"),
      JSON.stringify([newcomer, ...ambassadors]),
    );
    progress(`building ${path.basename(copy)}`);
    const seconds = await measureSeconds(async () => {
      const { code, output } = await buildSite(workspace, { CONTENT_DIR: copy });
      if (code !== 0) throw new Error(`The build in ${workspace} failed:\n${output}`);
    });
    const page = fs.readFileSync(path.join(workspace, "public", PAGES.ambassadors, "index.html"), "utf8");
    if (!page.includes(newcomer.name)) throw new Error("The rebuilt site does not show the edit.");
    return seconds;
  }
  // The first build after a cold one still writes to webpack's cache.
  await editAndBuild();
  await editAndBuild();
  return editAndBuild;
}

/** Times a rebuild after one edit, alternating with a rebuild of an empty Gatsby site. */
export async function benchRebuild(bench: Bench): Promise<Row[]> {
  const { content, workspace, runs, getBaseline } = bench.settings;
  const ours = await prepareRebuild(content.dir, bench.scratch("edited-content"), workspace);
  const theirs = await prepareBareGatsby(path.resolve(getBaseline, "bare-gatsby"));

  const before = readPhotoStamps(workspace);
  const [now, then] = await runAlternately(runs, ours, theirs);
  const written = listPhotosWrittenSince(workspace, before);
  const subject = "rebuild after one edit";
  return [
    {
      measure: "Time ÷ that of bare Gatsby",
      subject,
      unit: "ratio",
      target: LIMITS.rebuildToBareGatsby,
      value: median(now) / median(then),
      note: `${median(now).toFixed(1)} s ÷ ${median(then).toFixed(1)} s`,
      readings: { now, bare: then },
    },
    {
      measure: "Photo files written again",
      subject,
      unit: "files",
      target: LIMITS.photosProcessedAgain,
      value: before.size > 0 ? written.length : undefined,
      note: `of ${before.size}`,
      readings: { written },
    },
  ];
}
