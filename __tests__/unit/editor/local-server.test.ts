import fs from "node:fs";
import { request } from "node:http";
import path from "node:path";
import type { SiteServer } from "../../../src/host/server";
import { serveEditor } from "../../../src/node/admin/server";
import { openStore, turnOnEditor } from "../../../src/cli/saving";
import { contentFolder } from "../content/content-folder";

jest.mock("../../../src/node/admin/cached-bundle", () => ({
  cachedBundle: async () => ({ files: new Map(), script: "", styles: "" }),
}));

const dir = contentFolder();
const OWN = { "x-editor": "1" };
let server: SiteServer;
beforeAll(async () => (server = await serveEditor({ dir })));
afterAll(() => server.close());

const statusOf = (address: string, headers: Record<string, string>, method = "GET") =>
  new Promise((resolve) =>
    request(new URL(address, server.url), { method, headers }, (response) =>
      resolve(response.resume().statusCode),
    ).end(),
  );

const version = async () => (await (await fetch(`${server.url}/api/files`, { headers: OWN })).json()).version;

async function save(file: string, base?: string) {
  const body = new FormData();
  body.set("base", base ?? (await version()));
  body.set("paths", JSON.stringify([file]));
  body.set("0", new Blob(["# Hello"]));
  return (await fetch(`${server.url}/api/save`, { method: "POST", headers: OWN, body })).status;
}

test("no page but the editor's own can read or save", async () => {
  expect(await statusOf("/api/files", OWN)).toBe(200);
  expect(await statusOf("/api/files", {})).toBe(403);
  expect(await statusOf("/api/save", { ...OWN, origin: "https://elsewhere.example" }, "POST")).toBe(403);
  expect(await statusOf("/api/files", { ...OWN, host: "elsewhere.example" })).toBe(403);
  expect(await statusOf("/api/save", { origin: "https://elsewhere.example" }, "OPTIONS")).toBe(404);
});

test("nothing outside the content folder is read or written", async () => {
  const outside = contentFolder();
  fs.symlinkSync(outside, path.join(dir, "link"), "junction");
  for (const file of [`../${path.basename(outside)}/a.md`, `${outside}/a.md`, "link/a.md", ".git/config"])
    expect(await save(file)).toBe(400);
  expect(fs.existsSync(path.join(outside, "a.md"))).toBe(false);
  for (const file of [`../${path.basename(outside)}/site.json`, "link/site.json"])
    expect(await statusOf(`/api/file?path=${encodeURIComponent(file)}`, OWN)).toBe(404);
});

test("of two saves that were checked against the same content, only one is made", async () => {
  const base = await version();
  expect((await Promise.all([save("pages/a.md", base), save("pages/b.md", base)])).sort()).toEqual([
    200, 409,
  ]);
  expect(fs.readdirSync(path.join(dir, "pages"))).toHaveLength(1);
});

test("turning the editor on sets one field, and refuses what is no repository", async () => {
  const site = '{\n  // Ours\n  "format": 2,\n  "currentEdition": 2030,\n  "navigation": []\n}\n';
  const store = await openStore(contentFolder({ "site.json": site }));
  await expect(turnOnEditor(store, "congress", "main")).rejects.toThrow("Nothing was changed");
  await turnOnEditor(store, "old/name", "main");
  await turnOnEditor(store, "example/congress", "live");
  expect(store.text("site.json")).toBe(
    site.replace("[]", '[],\n  "editor": { "repo": "example/congress", "branch": "live" }'),
  );
});
