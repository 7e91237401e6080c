import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { serveSite, type SiteServer } from "../../../src/host/server";
import { contentFingerprint, publishedEditor } from "../../../src/node/admin/published";
import { markedPhoto } from "../../fixtures/pictures";
import { eventually, textOf, theBrowser } from "../support/browser";
import { CONTENT, SPEAKERS, writeContent } from "./content";
import {
  chooseSheet,
  answer,
  box,
  follow,
  press,
  fill,
  openEditor,
  outcomeOf,
  save,
  saveImport,
  scratchFolder,
  upload,
} from "./driving";
import { GitHub, refusal, REPO, TOKEN } from "../../fixtures/github-stand-in";

const github = new GitHub();
const scratch = scratchFolder();
const dir = path.join(scratch, "data");
const ADA = "#/collections/speakers/entries/ada";
let site: SiteServer;

beforeAll(async () => {
  await github.start();
  writeContent(dir, Object.entries(CONTENT));
  const root = path.join(scratch, "public");
  writeContent(
    path.join(root, "admin"),
    await publishedEditor(dir, { api: github.url, repo: REPO, branch: "main" }),
  );
  site = await serveSite({ root, pathPrefix: "/congress" });
});
afterAll(() => (github.stop(), site.close()));
beforeEach(() => {
  const content = Object.entries(CONTENT).map(([file, data]) => [`data/${file}`, data]);
  github.reset({ "README.md": "Not content", ...Object.fromEntries(content) });
});

const speakers = () => String(github.files.get("data/2030/speakers.json"));

async function signIn(page: Page, token = TOKEN) {
  await page.getByLabel("GitHub token").fill(token);
  await page.getByRole("button", { name: "Sign in" }).click();
}

async function open(address: string) {
  const page = await openEditor(`${site.url}/admin/${address}`, github.url);
  await signIn(page);
  return page;
}

test("a token that is wrong or cannot write is refused with the reason; a right one commits and is stored nowhere", async () => {
  github.readOnly.set("github_pat_waiting", "Resource not accessible by personal access token");
  const page = await openEditor(`${site.url}/admin/${ADA}`, github.url);
  const seen: string[] = [];
  page
    .on("console", (message) => seen.push(message.text()))
    .on("request", (request) => seen.push(request.url()));
  expect(await page.getByRole("link", { name: "Make a token" }).getAttribute("href")).toContain(
    "target_name=example&contents=write&actions=read",
  );
  await signIn(page, "github_pat_wrong");
  await page.getByText("does not accept").waitFor();
  await signIn(page, "github_pat_waiting");
  await page.getByText(/GitHub says: "Resource not accessible by personal access token".*approve/).waitFor();
  await signIn(page);
  await fill(page, "Name", "Ada Lovely");

  await page.context().setOffline(true);
  expect(await save(page)).toMatch(/^Not saved\. GitHub cannot be reached\. Check your connection/);
  await page.context().setOffline(false);
  github.tokens = new Set(["github_pat_renewed"]);
  expect(await save(page)).toContain("it has expired");
  await signIn(page, "github_pat_renewed");
  await page.getByText("The new token is in place").waitFor();
  expect(await save(page)).toMatch(/^Saved\./);
  expect([github.log, speakers()]).toEqual([
    ["Renamed 'Ada Example' to 'Ada Lovely'"],
    SPEAKERS.replace("Ada Example", "Ada Lovely"),
  ]);

  const stored = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect([...seen, ...github.received, stored, page.url()].join()).not.toContain("github_pat");
});

test("photos that could not be sent outlast signing out, unless they are cleared then", async () => {
  const page = await open("?page=photos");
  await page.getByText("The gallery has").waitFor();
  const photo = await markedPhoto();
  async function failAndSignOut(name: string, choice: string) {
    github.intercept = (method) => (method === "POST" ? refusal(502, "Bad Gateway") : undefined);
    const changed = Buffer.concat([photo, Buffer.from(name)]);
    expect(
      await outcomeOf(page, () => page.locator("input[type=file]").setInputFiles(upload(name, changed))),
    ).toMatch(/^Not saved/);
    github.intercept = () => undefined;
    await press(page, "Sign out");
    await answer(page, choice);
    await signIn(page);
    await page.getByText("The gallery has").waitFor();
  }
  await failAndSignOut("cleared.jpg", "Clear it");
  await failAndSignOut("kept.jpg", "Keep it for next time");
  await outcomeOf(page, () => press(page, "Save 1 photo again"));
  expect([...github.files.keys()].filter((file) => file.includes("gallery"))).toEqual([
    expect.stringContaining("kept"),
  ]);
});

test("on github.io the token is kept in no storage, and plain http is refused", async () => {
  // The browser is handed our own files under these names, and asks no such host.
  const asHost = await (await theBrowser()).newPage();
  await asHost.route("**/*", async (route) => {
    const { hostname, pathname, search } = new URL(route.request().url());
    const local = hostname === "example.github.io" ? new URL(site.url).origin : github.url;
    await route.fulfill({ response: await route.fetch({ url: local + pathname + search }) });
  });
  await asHost.goto("http://example.github.io/congress/admin/");
  await asHost.getByRole("heading", { name: "The editor needs https" }).waitFor();
  await follow(asHost, "Open this page with https");
  await asHost.getByText("Every site at example.github.io shares this address").waitFor();
  await signIn(asHost);
  await follow(asHost, "Edition");
  expect(await box(asHost, "Name").inputValue()).toBe("Congress 2030");
  expect(await asHost.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(TOKEN);
  await asHost.unrouteAll({ behavior: "ignoreErrors" });
});

test("the editor opens with at most 350 kB of gzipped files, and carries the licences of what it bundles", async () => {
  const page = await open("");
  await page.getByText("The whole checklist").waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const own = loaded
    .filter((address) => /\/admin\/[\w-]+\.(js|css|woff2)$/.test(address))
    .map((address) => path.basename(address));
  const read = (name: string) => fs.readFileSync(path.join(scratch, "public/admin", name));
  const bytes = ["index.html", ...own].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(350_000);
  expect(String(read("licences.txt"))).toMatch(
    /^libheif-js [^]*GNU LESSER GENERAL PUBLIC LICENSE[^]*^react-dom [^]*^Figtree/m,
  );
});

test("an import is one commit without its private columns, and the bar follows it until it is live", async () => {
  const page = await openEditor(`${site.url}/admin/?page=import`, github.url);
  await page.clock.install();
  await signIn(page);
  const status = () => page.clock.fastForward(15_000).then(() => textOf(page.locator("header .status")));
  await eventually(status, "All changes are live");

  const programme =
    "Title,Start,Minutes,Speaker,Email\nNew Talk,2030-08-30 14:00,30,Eve Example,eve@private.example\n";
  await chooseSheet(page, "schedule", upload("programme.csv", Buffer.from(programme)));
  expect(await saveImport(page)).toMatch(/^Saved\./);
  expect(github.log).toEqual(["Imported Schedule into 2030"]);
  expect(speakers()).toContain("Eve Example");
  expect([...github.files.values(), ...github.received].join()).not.toContain("private.example");
  await eventually(status, "Saved, not live yet");

  await page.clock.fastForward(120_000);
  await eventually(status, "Publishing has not started: enable the workflow");

  const run = (conclusion: string) => ({
    head_sha: github.head,
    status: "completed",
    conclusion,
    html_url: `https://example.org/${conclusion}`,
  });
  github.runs = [...Array.from({ length: 100 }, () => run("skipped")), run("failure")];
  await eventually(status, "Publishing failed");
  expect(await page.getByRole("link", { name: "Publishing failed" }).getAttribute("href")).toBe(
    "https://example.org/failure",
  );

  writeContent(scratch + "/built", github.files);
  const content = await contentFingerprint(path.join(scratch, "built/data"));
  await page.route("**/build.json*", (route) => route.fulfill({ json: { content } }));
  await eventually(status, "All changes are live");

  // The bar goes on looking, and so sees that a colleague's commit has failed.
  github.push({ "data/2030/speakers.json": "[" });
  github.runs = [run("failure")];
  await eventually(status, "Publishing failed");
});
