import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PROJECT_ROOT } from "../workspace";
import type { Bench } from "./bench";
import { CPU_SLOWDOWN, PHONE, SLOW_LINK } from "./phone";
import { DEBOUNCE_MS } from "./search-timing";

const PACKAGES = ["gatsby", "react", "sharp", "lighthouse", "playwright-core"];

function readVersion(name: string): string {
  const manifest = fs.readFileSync(path.join(PROJECT_ROOT, "node_modules", name, "package.json"), "utf8");
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Describes the machine and the versions, so that a reader can judge or repeat the measurements. */
export async function describeConditions(bench: Bench): Promise<Record<string, unknown>> {
  const { content, runs } = bench.settings;
  return {
    measuredAt: new Date().toISOString(),
    machine: {
      system: `${os.type()} ${os.release()} ${os.arch()}`,
      processor: os.cpus()[0]?.model,
      cores: os.availableParallelism(),
      memoryBytes: Math.min(os.totalmem(), process.constrainedMemory() || Infinity),
      loadAtStart: os.loadavg()[0],
    },
    versions: {
      node: process.versions.node,
      browser: (await bench.browser()).version(),
      ...Object.fromEntries(PACKAGES.map((name) => [name, readVersion(name)])),
    },
    profile: {
      content: path.relative(PROJECT_ROOT, content.dir),
      pages: bench.pages(),
      runs,
      lighthouse: "its default mobile profile: simulated slow 4G",
      phone: PHONE,
      realThrottling: { ...SLOW_LINK, cpuSlowdown: CPU_SLOWDOWN },
      debounceMs: DEBOUNCE_MS,
    },
  };
}
