import path from "node:path";
import type { Page } from "playwright-core";
import { serveSite, type SiteServer } from "../../../src/host/server";
import { contentFingerprint, publishedEditor } from "../../../src/node/admin/published";
import { markedPhoto } from "../../fixtures/pictures";
import { eventually, textOf } from "../support/browser";
import { CONTENT, SPEAKERS, writeContent } from "./content";
import {
  chooseSheet,
  field,
  fill,
  openEditor,
  outcomeOf,
  proposedId,
  save,
  saveImport,
  scratchFolder,
  upload,
} from "./driving";
import { GitHub, refusal, REPO, TOKEN } from "./github-stand-in";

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

test("a wrong token is refused; a right one commits, stays out of every address and log, and is forgotten", async () => {
  github.treeLimit = 3;
  const page = await openEditor(`${site.url}/admin/${ADA}`, github.url);
  const seen: string[] = [];
  page
    .on("console", (message) => seen.push(message.text()))
    .on("request", (request) => seen.push(request.url()));
  await signIn(page, "github_pat_wrong");
  expect(await page.getByRole("alert").innerText()).toContain("does not accept");
  await signIn(page);
  await fill(page, "Name", "Ada Lovely");
  expect(await save(page)).toBe("Saved.");
  expect([github.log, speakers()]).toEqual([
    ["Change Speakers: Ada Lovely · Two lines"],
    SPEAKERS.replace("Ada Example", "Ada Lovely"),
  ]);
  expect(String(github.files.get("README.md"))).toBe("Not content");

  const stored = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect([...seen, ...github.received, stored, page.url()].join()).not.toContain(TOKEN);
  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByLabel("GitHub token").waitFor();
});

test("offline, a rate limit, a protected branch and an expired token each keep the form and say what to do", async () => {
  const page = await open(ADA);
  await fill(page, "Name", "Ada Patient");

  await page.context().setOffline(true);
  expect(await save(page)).toMatch(/^Not saved\. GitHub cannot be reached\. Check your connection/);
  await page.context().setOffline(false);

  const reset = String(Math.floor(Date.now() / 1000) + 20 * 60);
  github.intercept = () =>
    refusal(403, "API rate limit exceeded", { "X-RateLimit-Remaining": "0", "X-RateLimit-Reset": reset });
  expect(await save(page)).toContain("Wait 20 minutes");
  github.intercept = (method) =>
    method === "POST" ? refusal(429, "secondary rate limit", { "Retry-After": "30" }) : undefined;
  expect(await save(page)).toContain("Wait a minute");
  github.intercept = (method) =>
    method === "PATCH" ? refusal(422, "Protected branch update failed") : undefined;
  expect(await save(page)).toContain("ask the repository's owner");

  github.intercept = () => undefined;
  github.tokens = new Set(["github_pat_renewed"]);
  expect(await save(page)).toContain("it has expired");
  await signIn(page, "github_pat_renewed");
  await page.getByText("The new token is in place").waitFor();
  expect([github.log, await (await field(page, "Name")).locator("input").inputValue()]).toEqual([
    [],
    "Ada Patient",
  ]);
  expect(await save(page)).toBe("Saved.");
  expect(speakers()).toContain("Ada Patient");
});

test("photos that could not be sent are kept, also by an editor who thinks better of signing out", async () => {
  const page = await open("?page=photos");
  github.intercept = (method) => (method === "POST" ? refusal(502, "Bad Gateway") : undefined);
  const photo = upload("hall.jpg", await markedPhoto());
  expect(await outcomeOf(page, () => page.locator("input[type=file]").setInputFiles(photo))).toMatch(
    /^Not saved/,
  );

  github.intercept = () => undefined;
  const question = page
    .removeAllListeners("dialog")
    .waitForEvent("dialog")
    .then((dialog) => dialog.dismiss());
  await page.getByRole("button", { name: "Sign out" }).dispatchEvent("click");
  await question;
  expect(
    await outcomeOf(page, () => page.getByRole("button", { name: "Save 1 photo again" }).click()),
  ).toMatch(/^Saved/);
  expect(github.log).toEqual(["Add 1 photo to the gallery of 2030"]);
});

test("a commit that gets in first is kept, and a lost answer does not double an entry", async () => {
  const page = await open("#/collections/speakers/new");
  await fill(page, "Name", "Cy Example");
  await proposedId(page, "cy-example");
  const theirs = SPEAKERS.replace("Professor", "Dean");
  let updates = 0;
  github.intercept = (method) => {
    if (method === "PATCH" && ++updates === 1) github.push({ "data/2030/speakers.json": theirs });
    return updates > 1 ? "drop" : undefined;
  };
  expect(await save(page)).toContain("GitHub cannot be reached");
  github.intercept = () => undefined;
  expect(await save(page)).toBe("Saved.");
  expect(github.log).toEqual(["Another editor's change", "Add to Speakers: Cy Example"]);
  expect(speakers()).toBe(theirs.replace(" }\n]", ' },\n  { "id": "cy-example", "name": "Cy Example" }\n]'));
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
  expect(await saveImport(page)).toBe("Saved.");
  expect(github.log).toEqual(["Import schedule into 2030"]);
  expect(speakers()).toContain("Eve Example");
  expect([...github.files.values(), ...github.received].join()).not.toContain("private.example");
  await eventually(status, "Saved, not live yet");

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
});
