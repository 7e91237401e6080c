import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import ownManifest from "../../package.json";

/** It is fixed at the start, since a whole copy that upgrades itself replaces our package.json on the way. */
export const PACKAGE_NAME = ownManifest.name;

/** The folder of this package: the repository itself, or a folder in a site's node_modules. */
export const PACKAGE_ROOT = path.resolve(__dirname, "../..");

/** The program `congress`, from a package's root. */
export const PROGRAM = "src/cli/congress.js";

/** The parts of a package.json that we read or write. */
export interface Manifest {
  name?: string;
  version?: string;
  private?: boolean;
  bin?: Record<string, string>;
  engines?: Record<string, string>;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  overrides?: Record<string, unknown>;
  allowScripts?: Record<string, boolean>;
  congress?: {
    /** In a site: where `upgrade` looks for a newer version. */
    source?: string;
    /** In the package: the congress whose site its own repository is. */
    ownSite?: string;
  };
}

/** The package.json of a folder. It is empty where there is none. */
export function readManifest(dir: string): Manifest {
  const file = path.join(dir, "package.json");
  return fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, "utf8")) as Manifest) : {};
}

/** A site holds only its content and depends on the package, or it is a whole copy with all of the code. */
export function detectSiteKind(dir: string): "content only" | "whole copy" {
  if (readManifest(dir).dependencies?.[PACKAGE_NAME]) return "content only";
  if (fs.existsSync(path.join(dir, "gatsby-config.ts"))) return "whole copy";
  throw new Error(
    `${dir} is no congress's site. Go to the site's folder, or make one with "congress new-site".`,
  );
}

interface RunOptions {
  cwd?: string;
  /** Added to the present environment. */
  env?: Record<string, string | undefined>;
  input?: Uint8Array;
  /** The program prints to the terminal, and nothing is returned. */
  isShown?: boolean;
}

/** Runs a program to its end and returns what it printed. If it fails, the error holds its complaint. */
export async function runProgram(
  program: string,
  words: string[],
  options: RunOptions = {},
): Promise<string> {
  const output = options.isShown ? "inherit" : "pipe";
  const child = spawn(program, words, {
    cwd: options.cwd,
    env: { ...process.env, ...options.env },
    stdio: [options.input ? "pipe" : "ignore", output, output],
    // On Windows npm is a batch file, which only a shell can start. So give npm no path among its words.
    shell: program === "npm" && process.platform === "win32",
  });
  let [printed, complaint] = ["", ""];
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (printed += text));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (complaint += text));
  // A program that stops reading early has failed, which its exit code tells.
  child.stdin?.on("error", () => undefined).end(options.input);
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0)
    throw new Error(complaint.trim() || `"${path.basename(program)} ${words.join(" ")}" failed.`);
  return printed;
}
