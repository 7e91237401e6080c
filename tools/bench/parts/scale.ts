import fs from "node:fs";
import path from "node:path";
import { dropBuild } from "../../workspace";
import { type Bench, progress } from "../bench";
import { measureSeconds, type Row } from "../rows";
import { type Amounts, scaleAmounts, writeScaledContent } from "../scaled-content";
import { LIMITS } from "../targets";

const PROBE = path.resolve(__dirname, "..", "memory-probe.cjs");

interface Cost {
  seconds: number;
  /** The sum of the peak memory of Gatsby and of each worker, which is an upper limit for the build. */
  megabytes: number;
}

async function measureFirstBuild(bench: Bench, amounts: Amounts): Promise<Cost> {
  const [dir, peaks] = [bench.scratch(`${amounts.talks}-talks`), bench.scratch("peaks")];
  progress("generating content");
  await writeScaledContent(dir, amounts);
  fs.rmSync(peaks, { recursive: true, force: true });
  fs.mkdirSync(peaks);
  await dropBuild(bench.settings.workspace);

  const nodeOptions = `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(PROBE)}`;
  const seconds = await measureSeconds(() =>
    bench.build(dir, { NODE_OPTIONS: nodeOptions, PEAK_MEMORY_DIR: peaks }),
  );

  const files = fs.readdirSync(peaks).filter((name) => /^\d+$/.test(name));
  const kibibytes = files.reduce(
    (sum, name) => sum + Number(fs.readFileSync(path.join(peaks, name), "utf8")),
    0,
  );
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

/** One build from nothing of generated content, and one of ten times as much. */
async function measureTenfoldSite(
  bench: Bench,
  subject: string,
  times: (factor: number) => Amounts,
): Promise<Row[]> {
  const once = await measureFirstBuild(bench, times(1));
  const tenfold = await measureFirstBuild(bench, times(10));
  const row = (measure: string, cost: keyof Cost, unit: string): Row => ({
    measure,
    subject,
    unit: "ratio",
    target: LIMITS.tenfoldCost,
    value: tenfold[cost] / once[cost],
    note: `${Math.round(tenfold[cost])} ${unit} ÷ ${Math.round(once[cost])} ${unit}`,
    readings: { once: { ...times(1), ...once }, tenfold: { ...times(10), ...tenfold } },
  });
  return [row("Build time", "seconds", "s"), row("Peak memory", "megabytes", "MB")];
}

export const benchScale = (bench: Bench): Promise<Row[]> =>
  measureTenfoldSite(bench, "10× ÷ 1× the content", scaleAmounts);

/** No photos, whose steady cost would hide a cost that grows with the square of the talks. */
export const benchTalks = (bench: Bench): Promise<Row[]> =>
  measureTenfoldSite(bench, "1,400 ÷ 140 talks", (factor) => ({
    talks: 140 * factor,
    ambassadors: 0,
    photos: 0,
  }));
