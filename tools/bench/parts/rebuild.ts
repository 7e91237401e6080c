import fs from "node:fs";
import path from "node:path";
import { PAGES } from "../../../src/lib/routes";
import type { Bench } from "../bench";
import { copyFolder } from "../content";
import { photoStamps, photosWrittenSince } from "../photo-stamps";
import type { Row } from "../rows";
import { LIMITS } from "../targets";

const NEWCOMER = { id: "AMB-NEWCOMER", name: "Aaron Newcomer", university: "Example University" };

/** Builds a copy of the content, adds one ambassador, and builds again. */
export async function rebuildPart(bench: Bench): Promise<Row[]> {
  const { content, workspace } = bench.settings;
  const row = {
    measure: "Photo files written again",
    subject: "rebuild after one edit",
    unit: "files",
    target: LIMITS.photosProcessedAgain,
  } as const;
  const dir = bench.scratch("edited-content");
  copyFolder(content.dir, dir);
  await bench.build(dir);
  const before = photoStamps(workspace);
  if (before.size === 0) return [{ ...row, note: "the build made no photo files" }];

  const list = path.join(dir, String(content.year), "ambassadors.json");
  fs.writeFileSync(list, JSON.stringify([NEWCOMER, ...content.ambassadors]));
  const started = performance.now();
  await bench.build(dir);
  const seconds = (performance.now() - started) / 1000;

  const page = fs.readFileSync(path.join(workspace, "public", PAGES.ambassadors, "index.html"), "utf8");
  if (!page.includes(NEWCOMER.name)) throw new Error("The rebuilt site does not show the edit.");
  const written = photosWrittenSince(workspace, before);
  const note = `of ${before.size}; the rebuild took ${Math.round(seconds)} s`;
  return [{ ...row, value: written.length, note, readings: { seconds, files: before.size, written } }];
}
