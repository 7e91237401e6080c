import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { browserPlaces } from "./browser-places";

/** Flags that keep the browser from calling home. Chromium refuses to start as root with its sandbox on. */
export const BROWSER_FLAGS: string[] = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** All that the search knows of this computer and does to it. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  playwrightBrowser: string;
  exists(file: string): boolean;
  starts(file: string): boolean;
  /** Runs an installer, and says whether it succeeded. */
  install(command: string, args: string[]): boolean;
}

const INSTALL_TIMEOUT_MS = 10 * 60_000;

function thisMachine(): Machine {
  return {
    platform: process.platform,
    env: process.env,
    isRoot: process.getuid?.() === 0,
    playwrightBrowser: chromium.executablePath(),
    exists: existsSync,
    // On Linux a download may lack its system libraries, and Ubuntu has a stub that only names a snap.
    starts: (file) => process.platform !== "linux" || spawnSync(file, ["--version"]).status === 0,
    install: (command, args) => {
      console.error(`No Chromium or Chrome was found. Running: ${path.basename(command)} ${args.join(" ")}`);
      const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
      return (
        spawnSync(command, args, { env, stdio: ["ignore", 2, 2], timeout: INSTALL_TIMEOUT_MS }).status === 0
      );
    },
  };
}

function installed(machine: Machine): string | undefined {
  const places = [...browserPlaces(machine.platform, machine.env), machine.playwrightBrowser];
  return places.find((file) => machine.exists(file) && machine.starts(file));
}

function fromPlaywright(machine: Machine): string | undefined {
  const cli = path.join(path.dirname(require.resolve("playwright-core/package.json")), "cli.js");
  return machine.install(process.execPath, [cli, "install", "--no-shell", "chromium"])
    ? installed(machine)
    : undefined;
}

function fromApt(machine: Machine): string | undefined {
  if (!machine.isRoot || !machine.exists("/etc/debian_version")) return undefined;
  // One unreachable source fails the update, though the others may do.
  machine.install("apt-get", ["update"]);
  const done = machine.install("apt-get", ["install", "-y", "--no-install-recommends", "chromium"]);
  return done ? installed(machine) : undefined;
}

function lineToRun(machine: Machine): string {
  if (machine.exists("/etc/debian_version")) return "sudo apt-get install chromium";
  return "npx playwright-core install chromium";
}

/** The path of a Chromium or Chrome. Where there is none, it installs one. */
export async function findBrowser(machine: Machine = thisMachine()): Promise<string> {
  const chosen = machine.env.CHROME_PATH?.trim();
  if (chosen) {
    if (machine.exists(chosen)) return chosen;
    throw new Error(`CHROME_PATH names "${chosen}", which does not exist. Correct it, or unset it.`);
  }
  const browser = installed(machine) ?? fromPlaywright(machine) ?? fromApt(machine);
  if (browser) return browser;
  throw new Error(
    `No Chromium or Chrome was found, and none could be installed. Set CHROME_PATH, or run:\n  ${lineToRun(machine)}`,
  );
}
