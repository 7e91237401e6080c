import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test } from "@jest/globals";
import { serveSite } from "../../../src/host/server";
import { temporaryFolder } from "../host/temporary-folder";

const START = path.resolve(__dirname, "../../../src/cli/start.ts");
const TSX = pathToFileURL(require.resolve("tsx")).href;

// Preloaded into every process. In Gatsby's it stands in for the build, and ends before Gatsby is loaded.
const FAKE_GATSBY = `
  const fs = require("node:fs");
  if (/gatsby.cli\\.js$/.test(process.argv[1])) {
    fs.writeSync(1, "building in process " + process.pid + "\\n");
    if (process.env.BUILD === "hangs") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000);
    if (process.env.BUILD === "fails") process.exit(1);
    fs.mkdirSync("public", { recursive: true });
    fs.writeFileSync("public/index.html", [...process.argv.slice(2), process.env.CONTENT_DIR].join(" ").trim());
    process.exit(0);
  }`;

const site = (url: string): string => JSON.stringify({ currentEdition: 2030, navigation: [], url });
const OLD_BUILD = { "public/index.html": "an earlier build" };

interface Run {
  child: ChildProcess;
  ended: Promise<{ code: number | null; output: string }>;
  /** The first group of the pattern, once the command has printed it. */
  printed(pattern: RegExp): Promise<string>;
}

const running: ChildProcess[] = [];
afterEach(() => running.splice(0).forEach((child) => child.kill()));

function start(
  args: string[],
  env: Record<string, string> = {},
  files: Record<string, string> = {},
  folder = ".",
): Run {
  const cwd = path.join(
    temporaryFolder({
      [`${folder}/fake-gatsby.cjs`]: FAKE_GATSBY,
      [`${folder}/gatsby-config.ts`]: "",
      ...files,
    }),
    folder,
  );
  const settings = {
    PORT: "0",
    HOST: "",
    SITE_URL: "",
    CONTENT_DIR: "",
    NODE_OPTIONS: "--require ./fake-gatsby.cjs",
  };
  const child = spawn(process.execPath, ["--import", TSX, START, ...args], {
    cwd,
    env: { ...process.env, ...settings, ...env },
  });
  running.push(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const ended = once(child, "close").then(([code]) => ({ code: code as number | null, output }));
  async function printed(pattern: RegExp): Promise<string> {
    while (!pattern.test(output)) {
      if ("code" in (await Promise.race([ended, once(child.stdout, "data")]))) throw new Error(output);
    }
    return pattern.exec(output)?.[1] ?? "";
  }
  return { child, ended, printed };
}

const address = (run: Run): Promise<string> => run.printed(/The site is at (\S+)\n/);
const textAt = async (url: string): Promise<string> => (await fetch(url)).text();

test("it builds, then serves under the prefix in site.json", async () => {
  const url = await address(start([], {}, { "data/site.json": site("https://example.org/congress/") }));
  expect(url).toMatch(/^http:\/\/localhost:\d+\/congress\/$/);
  expect(await textAt(url)).toBe("build --prefix-paths");
});

test("--demo builds the demo, and takes its prefix", async () => {
  const url = await address(
    start(["--demo"], {}, { "examples/demo/site.json": site("https://example.org/demo") }),
  );
  expect(new URL(url).pathname).toBe("/demo/");
  expect(await textAt(url)).toMatch(/^build --prefix-paths .*examples.demo$/);
});

test("--no-build serves what is there, under SITE_URL's prefix", async () => {
  const url = await address(start(["--no-build"], { SITE_URL: "https://example.org/other" }, OLD_BUILD));
  expect(new URL(url).pathname).toBe("/other/");
  expect(await textAt(url)).toBe("an earlier build");
});

test("--no-build with nothing built says what to run", async () => {
  expect(await start(["--no-build"]).ended).toEqual({
    code: 1,
    output: expect.stringContaining('Run "npm start"'),
  });
});

test.each([
  [[], { npm_config_demo: "true" }],
  [[], { npm_config_build: "" }],
  [["0.0.0.0"], { npm_config_host: "true" }],
])("a flag that npm kept, as under PowerShell, stops it with the cure: %j %j", async (args, env) => {
  expect(await start(args, env).ended).toEqual({ code: 1, output: expect.stringContaining("npm.cmd") });
});

test("after a failed build, the earlier one is not served", async () => {
  const { ended } = start([], { BUILD: "fails" }, OLD_BUILD);
  expect(await ended).toEqual({
    code: 1,
    output: expect.stringContaining("The build failed, so nothing is served."),
  });
});

test("a build that fails in a folder named like a second download says to rename it", async () => {
  const { output } = await start([], { BUILD: "fails" }, {}, "site (1)").ended;
  expect(output).toMatch(/path has brackets.*site \(1\)\nRename or move the folder/);
});

test("a busy port is reported before any build", async () => {
  const other = await serveSite({ root: temporaryFolder() });
  const { port } = new URL(other.url);
  expect(await start([], { PORT: port }).ended.finally(other.close)).toEqual({
    code: 1,
    output: `Port ${port} is already in use. Stop the program that uses it, or set PORT to another number.\n`,
  });
});

test.each(["SIGINT", "SIGTERM"] as const)("%s ends a build that is under way", async (signal) => {
  const run = start([], { BUILD: "hangs" });
  const gatsby = Number(await run.printed(/building in process (\d+)\n/));
  run.child.kill(signal);
  expect((await run.ended).code).not.toBe(0);
  expect(() => process.kill(gatsby, 0)).toThrow("ESRCH");
});

test("SIGTERM ends the server", async () => {
  const run = start(["--no-build"], {}, OLD_BUILD);
  await address(run);
  run.child.kill("SIGTERM");
  expect((await run.ended).output).toMatch(/Press Ctrl\+C to stop\.\n$/);
});
