import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { noisyPhoto } from "../../tools/bench/noisy-photo";
import { measureBytes } from "../../tools/bench/bytes";
import { BUDGETS } from "../../tools/bench/targets";
import { buildSite, PROJECT_ROOT } from "../../tools/workspace";
import { eventsIn } from "../fixtures/calendar";
import { attributesOf, servedSite, textOf, textsOf, theBrowser } from "./support/browser";
import { crawl } from "./support/crawl";
import { SESSIONS, writeEdgeContent, writeFiles } from "./support/edge-content";
import { shownTopics } from "./support/schedule";
import { buildAndKeep, filesHolding, filesIn, keptFolder, readIn, SITES, WORKSPACE } from "./support/sites";

// A year in the life of one content folder, each build on what the last one left.

const BUILD_TIME = 600_000;
const dir = SITES.edge.env.CONTENT_DIR;
const { env } = SITES.edge;
const first = keptFolder("edge");

const readJson = (file: string) => JSON.parse(readIn(dir, file));
const photosIn = (root: string) => filesIn(root).filter((file) => file.startsWith("/static/photos/"));
const calendarIn = (root: string) => eventsIn(readIn(root, "/2025/schedule.ics"));
const processedPhotos = () => {
  const cache = path.join(WORKSPACE, ".cache/photos");
  return filesIn(cache).map((file) => `${file} ${fs.statSync(path.join(cache, file)).mtimeMs}`);
};

describe("after a speaker is removed and a talk is moved and renamed, plain `gatsby build`", () => {
  let root: string;
  let processedBefore: string[];

  beforeAll(async () => {
    processedBefore = processedPhotos();
    writeFiles(dir, {
      "2025/speakers.json": readJson("2025/speakers.json").filter(({ id }) => id !== "leaving"),
      "2025/schedule.json": SESSIONS.map((each) =>
        each.id === "sunday" ? { ...each, topic: "Renamed", start: "2025-10-26 11:00" } : each,
      ),
    });
    root = await buildAndKeep("edited", { ...env, PREFIX_PATHS: "true" }, { args: [] });
  }, BUILD_TIME);

  test("leaves nothing of the speaker, the photo included", () => {
    expect(filesHolding(first, "Soon Removed")).not.toEqual([]);
    expect([...filesHolding(root, "Soon Removed"), ...filesHolding(root, "speakers/leaving")]).toEqual([]);
    expect(photosIn(first).filter((file) => !photosIn(root).includes(file))).toHaveLength(8);
  });

  test("processes no photo again", () => {
    expect(processedBefore.length).toBeGreaterThan(50);
    expect(processedPhotos()).toEqual(processedBefore);
  });

  test("gives a subscriber the new time under the old UID", () => {
    const before = calendarIn(first).find(({ summary }) => summary === "Sunday talk");
    const after = calendarIn(root).find(({ uid }) => uid === before.uid);
    expect(after).toMatchObject({ summary: "Renamed", start: "2025-10-26T10:00:00.000Z" });
    expect(after.sequence).toBeGreaterThan(before.sequence);
  });
});

describe("after the speaker is restored and the next edition takes over", () => {
  const root = keptFolder("next-year");

  beforeAll(async () => {
    await writeEdgeContent(dir);
    const command = [require.resolve("tsx/cli"), "src/cli/new-edition.ts", "2026"];
    const started = spawnSync(process.execPath, command, {
      cwd: PROJECT_ROOT,
      env: { ...process.env, ...env },
      encoding: "utf8",
    });
    if (started.status !== 0) throw new Error(started.stdout + started.stderr);
    writeFiles(dir, {
      "site.json": { ...readJson("site.json"), currentEdition: 2026 },
      "2019/event.json": { name: "Large photos" },
    });
    for (let photo = 1; photo <= 8; photo++)
      writeFiles(dir, { [`2019/gallery/${photo}.jpg`]: await noisyPhoto(photo) });
    await buildAndKeep("next-year", env);
  }, BUILD_TIME);

  const site = servedSite("edge", root);

  test("every earlier address, photo and calendar UID is there, and no link is broken", async () => {
    const permanent = filesIn(first).filter((file) => /^\/(2025|static\/photos)\//.test(file));
    expect(filesIn(root)).toEqual(expect.arrayContaining(permanent));
    expect(calendarIn(root).map(({ uid }) => uid)).toEqual(calendarIn(first).map(({ uid }) => uid));
    expect((await crawl(site)).faults).toEqual([]);
  });

  test("the old edition is an archive with all its lists, and invites no registration", async () => {
    const page = await site.open("/2025/#day2", { now: "2025-09-10T00:00Z" });
    expect(await textsOf(page.locator("main :is(h1, h2)"))).toEqual([
      "Edge 2025",
      "Organizing Committee",
      "Speakers",
      "Programme",
      "Ambassadors",
    ]);
    expect(await shownTopics(page)).toEqual(["Sunday talk"]);
    expect(await textOf(page.getByRole("main"))).not.toMatch(/Register/);
    expect(filesHolding(root, "example.org/form")).toEqual([]);
    await page.goto(site.url("/2025/talks/sunday/"));
    expect(await page.getByRole("link", { name: "Edge 2025 schedule" }).getAttribute("href")).toBe(
      "/my-congress/2025/#day2",
    );
  });

  test.each(["/", "/committee/", "/speakers/", "/schedule/", "/ambassadors/", "/contact/"])(
    "%s shows the new edition and no old date",
    async (address) => {
      const page = await site.open(address);
      expect(await page.title()).toContain("Edge 2026");
      expect(readIn(root, `${address}index.html`)).not.toMatch(/October|2025-10|Mind the/);
      expect(await textOf(page.getByRole("main"))).not.toContain("2025");
    },
  );

  test("the new edition has no dates yet, and Register Now leads to the contacts", async () => {
    const page = await site.open("/");
    expect(await page.getByText("Dates to be announced").count()).toBe(2);
    expect(await attributesOf(page.getByRole("link", { name: "Register Now" }), "href")).toEqual(
      Array(3).fill("/my-congress/contact/"),
    );
  });

  test("a gallery of eight large photos keeps to its budget on a phone", async () => {
    const { total, urls } = await measureBytes(await theBrowser(), site.url("/2019/"), { scroll: true });
    expect(urls.filter((url) => url.endsWith(".avif"))).toHaveLength(8);
    expect(total).toBeLessThanOrEqual(BUDGETS.gallery);
  });
});

describe("a build fails, by name and with no stack trace,", () => {
  async function failure(files: Record<string, unknown>, options?: { args: string[] }) {
    await writeEdgeContent(dir);
    writeFiles(dir, files);
    const { code, output } = await buildSite(WORKSPACE, env, options);
    expect(code).not.toBe(0);
    expect(output).not.toMatch(/^\s+at .*:\d+/m);
    return output;
  }

  test(
    "on content that breaks the model",
    async () => {
      expect(await failure({ "2025/ambassadors.json": '[{ "id": 1, "name": "A" }]' })).toMatch(
        /2025.ambassadors\.json:1:2 +error.*"university"/,
      );
    },
    BUILD_TIME,
  );

  test(
    "on damaged pixels",
    async () => {
      const photo = await noisyPhoto(1);
      expect(await failure({ "2021/gallery/cut short.jpg": photo.subarray(0, photo.length / 2) })).toMatch(
        /cut short\.jpg +error/,
      );
    },
    BUILD_TIME,
  );

  test(
    "on a content folder that Gatsby would pass over, where the site would come out blank",
    async () => {
      const ignored = keptFolder("content [1]");
      await writeEdgeContent(ignored);
      const { code, output } = await buildSite(WORKSPACE, { ...env, CONTENT_DIR: ignored });
      expect([code, output]).toEqual([1, expect.stringContaining("Gatsby passes over files")]);
    },
    BUILD_TIME,
  );

  test(
    "on a sub-path that Gatsby was not told to use",
    async () => {
      expect(await failure({}, { args: [] })).toContain("PREFIX_PATHS=true");
    },
    BUILD_TIME,
  );
});
