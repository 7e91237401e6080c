import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, jest, test } from "@jest/globals";
import { buildSite, hashInputs, prepareWorkspace } from "../../../tools/workspace";
import { temporaryFolder, writeFiles } from "../host/temporary-folder";

const FAKE_GATSBY = `
  const { CONTENT_DIR, SITE_URL, NODE_ENV, JEST_WORKER_ID, EXIT = 0 } = process.env;
  const seen = { args: process.argv.slice(2), cwd: process.cwd(), CONTENT_DIR, SITE_URL, NODE_ENV, JEST_WORKER_ID };
  (EXIT ? console.error : console.log)(JSON.stringify(seen));
  process.exitCode = Number(EXIT);`;

const newProject = (): string =>
  temporaryFolder({
    "package.json": "{}",
    "package-lock.json": "{}",
    "gatsby-config.ts": "",
    "postcss.config.js": "",
    "src/a.ts": "one",
    "src/b.ts": "",
    "data/site.json": "{}",
    "static/.nojekyll": "",
    "static/robots.txt": "an editor's",
    "public/index.html": "the user's own",
    "node_modules/gatsby/cli.js": FAKE_GATSBY,
  });

async function builtWorkspace(project: string): Promise<string> {
  const workspace = await prepareWorkspace("test", project);
  writeFiles(workspace, { ".cache/a": "", "public/index.html": "" });
  return workspace;
}

const buildIn = (workspace: string): string[] =>
  fs.readdirSync(workspace).filter((name) => /^(\.cache|public)$/.test(name));

afterEach(() => void jest.restoreAllMocks());

test("a workspace has the code and the project's packages, but neither its content nor its build", async () => {
  const project = newProject();
  const workspace = await prepareWorkspace("test", project);
  expect(workspace).toBe(path.join(project, ".workspaces", "test"));
  const names = fs.readdirSync(workspace).filter((name) => !name.startsWith("."));
  expect(names.sort()).toEqual([
    "gatsby-config.ts",
    "node_modules",
    "package.json",
    "postcss.config.js",
    "src",
    "static",
  ]);
  expect(fs.readdirSync(path.join(workspace, "static"))).toEqual([".nojekyll"]);
  expect(fs.realpathSync(path.join(workspace, "node_modules"))).toBe(path.join(project, "node_modules"));
});

test("a change of code reaches it, and its build is kept", async () => {
  const project = newProject();
  await builtWorkspace(project);
  writeFiles(project, { "src/a.ts": "two" });
  const workspace = await prepareWorkspace("test", project);
  expect(fs.readFileSync(path.join(workspace, "src/a.ts"), "utf8")).toBe("two");
  expect(buildIn(workspace)).toHaveLength(2);
});

test("its build is dropped when the packages change, and the project's own is not", async () => {
  const project = newProject();
  await builtWorkspace(project);
  writeFiles(project, { "package-lock.json": "two" });
  expect(buildIn(await prepareWorkspace("test", project))).toEqual([]);
  expect(fs.readdirSync(path.join(project, "node_modules"))).toEqual(["gatsby"]);
  expect(fs.readFileSync(path.join(project, "public/index.html"), "utf8")).toBe("the user's own");
});

test.each([
  ["src/a.ts", true],
  ["plugins/new.js", true],
  ["package-lock.json", true],
  ["data/2025/event.json", true],
  ["src/gatsby-types.d.ts", false],
  ["static/robots.txt", false],
])("a change to %s calls for a new build: %s", async (file, changes) => {
  const project = newProject();
  const before = await hashInputs(path.join(project, "data"), project);
  writeFiles(project, { [file]: "two" });
  expect((await hashInputs(path.join(project, "data"), project)) !== before).toBe(changes);
});

test("code that is deleted from the project leaves the workspace too", async () => {
  const project = newProject();
  await builtWorkspace(project);
  fs.rmSync(path.join(project, "src/b.ts"));
  expect(fs.readdirSync(path.join(await prepareWorkspace("test", project), "src"))).toEqual(["a.ts"]);
});

test.each(["", "..", "a/b"])("%j is no name for a workspace", async (name) => {
  await expect(prepareWorkspace(name, newProject())).rejects.toThrow("cannot be a workspace's name");
});

test("a build sees the settings that it is given, and none of the caller's", async () => {
  const workspace = await builtWorkspace(newProject());
  const callers = {
    CONTENT_DIR: "x",
    SITE_URL: "https://example.org",
    NODE_ENV: "test",
    JEST_WORKER_ID: "1",
  } as const;
  jest.replaceProperty(process, "env", { ...process.env, ...callers });
  const { code, output } = await buildSite(workspace, { CONTENT_DIR: "mine" });
  expect([code, JSON.parse(output)]).toEqual([
    0,
    { args: ["build", "--prefix-paths"], cwd: workspace, CONTENT_DIR: "mine", SITE_URL: "" },
  ]);
});

test("a plain build that fails gives its code and its errors", async () => {
  const { code, output } = await buildSite(await builtWorkspace(newProject()), { EXIT: "3" }, { args: [] });
  expect([code, JSON.parse(output)]).toMatchObject([3, { args: ["build"] }]);
});
