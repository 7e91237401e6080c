import fs from "node:fs";
import path from "node:path";
import { dropBuild } from "../../workspace";
import { type Bench, progress } from "../bench";
import type { Row } from "../rows";
import { amountsTimes, writeScaledContent } from "../scaled-content";
import { LIMITS } from "../targets";

const PROBE = path.resolve(__dirname, "..", "memory-probe.cjs");

interface Cost {
  seconds: number;
  /** The peaks of Gatsby and each of its workers, added up: the build never held more at once. */
  megabytes: number;
}

async function costOfFirstBuild(bench: Bench, factor: number): Promise<Cost> {
  const [dir, peaks] = [bench.scratch(`content-times-${factor}`), bench.scratch("peaks")];
  progress(`generating ${factor}× the content`);
  await writeScaledContent(dir, amountsTimes(factor));
  fs.rmSync(peaks, { recursive: true, force: true });
  fs.mkdirSync(peaks);
  await dropBuild(bench.settings.workspace);

  const started = performance.now();
  const nodeOptions = `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(PROBE)}`;
  await bench.build(dir, { NODE_OPTIONS: nodeOptions, PEAK_MEMORY_DIR: peaks });
  const seconds = (performance.now() - started) / 1000;

  const files = fs.readdirSync(peaks).filter((name) => /^\d+$/.test(name));
  const kibibytes = files.reduce(
    (sum, name) => sum + Number(fs.readFileSync(path.join(peaks, name), "utf8")),
    0,
  );
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

/** One build from nothing of generated content, and one of ten times as much. */
export async function scalePart(bench: Bench): Promise<Row[]> {
  const once = await costOfFirstBuild(bench, 1);
  const tenfold = await costOfFirstBuild(bench, 10);
  const row = (measure: string, cost: keyof Cost, unit: string): Row => ({
    measure,
    subject: "10× ÷ 1× the content",
    unit: "ratio",
    target: LIMITS.tenfoldCost,
    value: tenfold[cost] / once[cost],
    note: `${Math.round(tenfold[cost])} ${unit} ÷ ${Math.round(once[cost])} ${unit}; generated photos`,
    readings: { once: { ...amountsTimes(1), ...once }, tenfold: { ...amountsTimes(10), ...tenfold } },
  });
  return [row("Build time", "seconds", "s"), row("Peak memory", "megabytes", "MB")];
}
