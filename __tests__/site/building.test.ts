import fs from "node:fs";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { generateNoisyPhoto } from "../../tools/bench/scaled-content";
import { measureBytes } from "../../tools/bench/bytes";
import { BUDGETS } from "../../tools/bench/targets";
import { buildSite, prepareWorkspace } from "../../tools/workspace";
import { eventually, servedSite, theBrowser } from "./support/browser";
import { EDGE_URL, type Files, writeFiles } from "./support/edge-content";
import { buildAndKeep, filesHolding, inTurn, keptFolder, WORKSPACE } from "./support/sites";

jest.setTimeout(900_000);

beforeAll(() => inTurn(WORKSPACE, () => prepareWorkspace(path.basename(WORKSPACE))));

function smallCongress(files: Files, name = "small-content") {
  const dir = keptFolder(name);
  fs.rmSync(dir, { recursive: true, force: true });
  writeFiles(dir, {
    "site.json": { currentEdition: 2025, navigation: [] },
    "2025/event.json": { name: "Small 2025" },
    ...files,
  });
  return dir;
}

// The two share a build, since a build takes a minute.
describe("a site with eight large photos and a statistics script", () => {
  let counter: http.Server;
  const requests: string[] = [];
  afterAll(() => counter.close());
  beforeAll(async () => {
    counter = http.createServer((request, response) => {
      requests.push(`${request.headers.host.replace(/:\d+/, "")}${request.url}`);
      response.end(`{
        const { dataset, src } = document.currentScript;
        const painted = performance.getEntriesByName("first-contentful-paint").length;
        fetch(src.replace("localhost", "127.0.0.1").replace("count.js", dataset.siteId + "/" + painted), { mode: "no-cors" });
      }`);
    });
    await once(counter.listen(0, "127.0.0.1"), "listening");
    const { port } = counter.address() as AddressInfo;
    const analytics = {
      script: `http://localhost:${port}/count.js`,
      data: { "site-id": "small" },
      hosts: [`http://127.0.0.1:${port}`],
    };
    const photos: Files = {
      "site.json": {
        format: 4,
        currentEdition: 2025,
        navigation: [],
        analytics,
        editor: { repo: "owner/name" },
      },
      "2019/event.json": { name: "Large photos" },
    };
    for (let photo = 1; photo <= 8; photo++)
      photos[`2019/gallery/${photo}.jpg`] = await generateNoisyPhoto(photo);
    await buildAndKeep("large-photos", { CONTENT_DIR: smallCongress(photos) });
  });
  const site = servedSite("demo", keptFolder("large-photos"));

  test("counts a visit after the first paint, and never the editor", async () => {
    const page = await (await theBrowser()).newPage();
    await page.goto(site.url("/"));
    await eventually(() => requests, ["localhost/count.js", "127.0.0.1/small/1"]);
    await page.close();
    expect(
      filesHolding(site.root, "count.js").filter(
        (file) => file.startsWith("/admin/") && file.endsWith(".html"),
      ),
    ).toEqual([]);
  });

  test("keeps to its budget on a phone", async () => {
    const { total, urls } = await measureBytes(await theBrowser(), site.url("/2019/"), { scroll: true });
    expect(urls.filter((url) => url.endsWith(".avif"))).toHaveLength(8);
    expect(total).toBeLessThanOrEqual(BUDGETS.gallery);
  });
});

describe("a build fails, by name and with no stack trace,", () => {
  async function failure(env: Record<string, string>, options?: { args: string[] }) {
    const { code, output } = await inTurn(WORKSPACE, () => buildSite(WORKSPACE, env, options));
    expect(code).not.toBe(0);
    expect(output).not.toMatch(/^\s+at .*:\d+/m);
    return output;
  }

  test("on content that breaks the model", async () => {
    const CONTENT_DIR = smallCongress({ "2025/ambassadors.json": '[{ "id": 1, "name": "A" }]' });
    expect(await failure({ CONTENT_DIR })).toMatch(/2025.ambassadors\.json:1:2 +error.*"university"/);
  });

  test("on damaged pixels", async () => {
    const photo = await generateNoisyPhoto(1);
    const CONTENT_DIR = smallCongress({ "2025/gallery/cut short.jpg": photo.subarray(0, photo.length / 2) });
    expect(await failure({ CONTENT_DIR })).toMatch(/cut short\.jpg +error/);
  });

  test("on a content folder that Gatsby would pass over, where the site would come out blank", async () => {
    expect(await failure({ CONTENT_DIR: smallCongress({}, "content [1]") })).toContain(
      "Gatsby passes over files",
    );
  });

  test("on a sub-path that Gatsby was not told to use", async () => {
    const env = { CONTENT_DIR: smallCongress({}), SITE_URL: EDGE_URL };
    expect(await failure(env, { args: [] })).toContain("PREFIX_PATHS=true");
  });
});
