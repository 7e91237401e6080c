import fs from "node:fs";
import path from "node:path";
import { buildSite, prepareWorkspace } from "../../workspace";
import { type Bench, progress } from "../bench";
import { copyWithSettings } from "../content";
import { generatePapers } from "../large-edition";
import { measureSeconds, median, type Row, runAlternately } from "../rows";
import { LIMITS } from "../targets";
import { prepareRebuild } from "./rebuild";

const PAPERS = generatePapers(2000);

/** Times a build from nothing, and returns that time with a function that times a rebuild. */
async function prepareSite(
  bench: Bench,
  languages: string[],
  papers: object[] | undefined,
): Promise<{ cold: number; rebuild: () => Promise<number> }> {
  const name = `languages-${languages.length + 1}`;
  const workspace = await prepareWorkspace(`${path.basename(bench.settings.workspace)}-${name}`);
  const dir = copyWithSettings(bench.settings.content, bench.scratch(name), { languages }, papers);
  for (const folder of [".cache", "public"])
    fs.rmSync(path.join(workspace, folder), { recursive: true, force: true });
  progress(`building ${name} from nothing`);
  const cold = await measureSeconds(async () => {
    const { code, output } = await buildSite(workspace, { CONTENT_DIR: dir });
    if (code !== 0) throw new Error(`The build in ${workspace} failed:\n${output}`);
  });
  return { cold, rebuild: await prepareRebuild(dir, bench.scratch(`${name}-edited`), workspace) };
}

/** What a second language adds to a build. Spanish is the demo's, so its translations are used. */
export async function benchLanguages(bench: Bench): Promise<Row[]> {
  const rows: Row[] = [];
  for (const papers of [undefined, PAPERS]) {
    const [two, one] = [await prepareSite(bench, ["es"], papers), await prepareSite(bench, [], papers)];
    const [withTwo, withOne] = await runAlternately(bench.settings.runs, two.rebuild, one.rebuild);
    const compare = (measure: string, ofTwo: number[], ofOne: number[]): Row => ({
      measure: `${measure} in two languages ÷ in one`,
      subject: papers ? `${papers.length} papers` : "the chosen content",
      unit: "ratio",
      target: LIMITS.twoLanguagesToOne,
      value: median(ofTwo) / median(ofOne),
      note: `${median(ofTwo).toFixed(1)} s ÷ ${median(ofOne).toFixed(1)} s`,
      readings: { two: ofTwo, one: ofOne },
    });
    rows.push(compare("Cold build", [two.cold], [one.cold]), compare("Rebuild", withTwo, withOne));
  }
  return rows;
}
