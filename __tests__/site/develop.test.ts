import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { dropBuild, prepareWorkspace } from "../../tools/workspace";
import { markedPhoto } from "../fixtures/pictures";
import { eventually, pageErrors, textOf, textsOf, visit } from "./support/browser";
import { writeFiles } from "./support/edge-content";
import { keptFolder } from "./support/sites";

const START_TIME = 400_000;
const RELOAD_TIME = 90_000;
const dir = keptFolder("develop-content");
let server: ChildProcess;
let output = "";
let url: string;
let workspace: string;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

beforeAll(async () => {
  fs.rmSync(dir, { recursive: true, force: true });
  writeFiles(dir, {
    "site.json": '{ "currentEdition": 2025, "navigation": [',
    "2025/event.json": { name: "Live 2025", timeZone: "Asia/Dhaka", days: ["2025-08-30"] },
    "2025/schedule.json": [{ id: "talk", topic: "Only talk", start: "2025-08-30 10:00", minutes: 30 }],
    "2026/event.json": { name: "Draft 2026" },
  });
  workspace = await prepareWorkspace("test develop");
  // The last run was killed, perhaps while it wrote its cache, so that cache cannot be trusted.
  await dropBuild(workspace);
  const port = await freePort();
  url = `http://127.0.0.1:${port}`;
  const { NODE_ENV, JEST_WORKER_ID, SITE_URL, ...inherited } = process.env;
  server = spawn(
    process.execPath,
    [path.join(workspace, "node_modules/gatsby/cli.js"), "develop", "-H", "127.0.0.1", "-p", String(port)],
    {
      cwd: workspace,
      env: { ...inherited, CONTENT_DIR: dir, CI: "true" },
      detached: process.platform !== "win32",
    },
  );
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += text));
  await eventually(() => output, expect.stringContaining("Building development bundle -"), START_TIME);
}, START_TIME);

// Gatsby serves from a child of its own.
afterAll(() => {
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(server.pid), "/t", "/f"]);
  else process.kill(-server.pid, "SIGKILL");
});

test(
  "develop shows each mistake in place of the page, and recovers when it is fixed",
  async () => {
    const page = await visit(`${url}/committee/`);
    const shows = (text: string | RegExp) =>
      eventually(() => textOf(page.getByRole("main")), expect.stringMatching(text), RELOAD_TIME).catch(
        (error) => {
          throw new Error(`${error.message}\nGatsby printed:\n${output.slice(-6000)}`);
        },
      );
    await shows(/has errors.*site\.json:1:/);

    writeFiles(dir, { "site.json": { currentEdition: 2025, navigation: [] } });
    await shows("Coming Soon...");
    // The icons are made from site.json, so they were missing until now.
    expect(pageErrors.splice(0).filter((error) => !error.includes("status of 404"))).toEqual([]);

    writeFiles(dir, { "2025/committee.json": [{ name: "New Member", rol: "Chair" }] });
    await shows(/committee\.json:4:5.*Did you mean "role"/);
    expect(output).toContain('Did you mean "role"');

    writeFiles(dir, {
      "2025/me.jpg": await markedPhoto(),
      "2025/committee.json": [{ name: "New Member", role: "Chair", photo: "me.jpg" }],
    });
    await shows("New Member Chair");
    await eventually(
      () =>
        page.locator("main img[data-main-image]").evaluate((img: HTMLImageElement) => img.naturalWidth > 0),
      true,
    );
  },
  START_TIME,
);

test(
  "develop previews a draft and a moment",
  async () => {
    // This test must not depend on how far the one before it came.
    writeFiles(dir, { "site.json": { currentEdition: 2025, navigation: [] }, "2025/committee.json": [] });
    const readProblems = async () => {
      const file = path.join(workspace, ".cache/checked-content/publication.json");
      return JSON.parse(fs.readFileSync(file, "utf8")).problems;
    };
    await eventually(readProblems, undefined, RELOAD_TIME);
    await eventually(async () => (await fetch(`${url}/page-data/2026/page-data.json`)).ok, true, RELOAD_TIME);
    expect(await textsOf((await visit(`${url}/2026/`)).locator("h1"))).toEqual(["Draft 2026"]);
    expect(
      await textOf((await visit(`${url}/?now=2025-08-30T10:15`)).locator("[data-phase=during]")),
    ).toContain("Only talk");
    expect(pageErrors).toEqual([]);
  },
  START_TIME,
);

test(
  "develop searches the site, without its draft",
  async () => {
    writeFiles(dir, {
      "site.json": { currentEdition: 2025, navigation: [], search: true },
      "2025/committee.json": [{ name: "Walrus Now", role: "Chair" }],
      "2026/committee.json": [{ name: "Walrus Later", role: "Chair" }],
    });
    // For a file that is not there yet, `develop` answers with an empty object.
    const read = (file: string) => async () => (await fetch(url + file)).text();
    await eventually(read("/search/index.json"), expect.stringContaining("firstTerms"), RELOAD_TIME);
    await eventually(
      read("/page-data/search/page-data.json"),
      expect.stringContaining("searchWords"),
      RELOAD_TIME,
    );
    const page = await visit(`${url}/search/?q=walrus`);
    await eventually(() => textsOf(page.locator(".search-results a")), ["Walrus Now"], RELOAD_TIME);
    await page.getByRole("link", { name: "Walrus Now" }).click();
    await eventually(
      () => textOf(page.locator("[id='member:1']")),
      expect.stringContaining("Walrus Now"),
      RELOAD_TIME,
    );
  },
  START_TIME,
);
