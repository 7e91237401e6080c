import fs from "node:fs";
import path from "node:path";
import { PAGES } from "../../../src/lib/addresses/routes";
import { buildSite } from "../../workspace";
import { bareGatsby } from "../bare-gatsby";
import { type Bench, progress } from "../bench";
import { copyFolder, outlineContent } from "../content";
import { photoStamps, photosWrittenSince } from "../photo-stamps";
import type { Row } from "../rows";
import { median, measureSeconds, turnAbout } from "../runs";
import { LIMITS } from "../targets";

/** Builds a copy of `source`. What it returns adds another ambassador, builds again and gives the seconds that took. */
async function rebuilder(source: string, copy: string, workspace: string): Promise<() => Promise<number>> {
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

/** Rebuilds after one edit to one list, turn about with bare Gatsby. */
export async function rebuildPart(bench: Bench): Promise<Row[]> {
  const { content, workspace, runs, baselineIn } = bench.settings;
  const ours = await rebuilder(content.dir, bench.scratch("edited-content"), workspace);
  const theirs = await bareGatsby(path.resolve(baselineIn, "bare-gatsby"));

  const before = photoStamps(workspace);
  const [now, then] = await turnAbout(runs, ours, theirs);
  const written = photosWrittenSince(workspace, before);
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
