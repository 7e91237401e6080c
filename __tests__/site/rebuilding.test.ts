import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { LISTS } from "../../src/content/lists";
import { buildSite, prepareWorkspace, PROJECT_ROOT } from "../../tools/workspace";
import { eventsIn } from "../fixtures/calendar";
import { markedPhoto } from "../fixtures/pictures";
import { attributesOf, eventually, servedSite, textOf } from "./support/browser";
import { crawl } from "./support/crawl";
import { writeEdgeContent, writeFiles } from "./support/edge-content";
import { addOrdinaryGatsby, patch, queryRuns } from "./support/ordinary-gatsby";
import { contentDir as dir, differencesFromCleanBuild, env, rebuild, workspace } from "./support/rebuild";
import { filesHolding, filesIn, inTurn, keptFolder, readIn } from "./support/sites";

// A year in the life of one site. Each step builds on the one before.

jest.setTimeout(900_000);

const first = keptFolder("extended");
const OWN_ROBOTS = "User-agent: *\nDisallow: /2021/\n";
const OWN_HEADERS = "/2021/*\n  X-Robots-Tag: noindex\n";

/** Its page changes its template when it gains a programme, and is removed a build later. */
const PASSING_EDITION = { name: "Edge 2013", timeZone: "UTC", days: ["2013-05-01"] };

const readJson = (file: string) => parse(readIn(dir, file).replace(/^\uFEFF/, ""));
const editJson = (file: string, edit: (value) => unknown) =>
  writeFiles(dir, { [file]: edit(readJson(file)) });
const photosIn = (root: string) => filesIn(root).filter((file) => file.startsWith("/static/photos/"));
const calendarIn = (root: string) => eventsIn(readIn(root, "/2025/schedule.ics"));
const processedPhotos = () =>
  filesIn(workspace + "/public/static/photos").map(
    (file) => `${file} ${fs.statSync(path.join(workspace, "public/static/photos", file)).mtimeMs}`,
  );

describe("after a student adds what Gatsby's tutorial teaches, and an editor files of their own", () => {
  beforeAll(async () => {
    await prepareWorkspace(path.basename(workspace));
    await writeEdgeContent(dir);
    // These would slow every build here: 180 papers, 72 talks, and photos in every orientation.
    for (const entry of [
      "2012",
      "2018",
      ...[3, 4, 5, 6, 7, 8].map((photo) => `2021/gallery/Photo ${photo}.JPG`),
    ])
      fs.rmSync(path.join(dir, entry), { recursive: true });
    addOrdinaryGatsby(workspace);
    writeFiles(dir, {
      "2025/files/withdrawn.pdf": "%PDF-1.4 Withdrawn paper",
      "2013/event.json": PASSING_EDITION,
    });
    writeFiles(workspace, {
      "static/robots.txt": OWN_ROBOTS,
      "static/_headers": OWN_HEADERS,
      "static/old.txt": "",
    });
    await rebuild("extended");
  });
  const site = servedSite("edge", first);

  test("a page in src/pages stands in the layout, with its page query and its static query", async () => {
    const page = await site.open("/tutorial/");
    expect(
      await page.getByRole("navigation").getByRole("link", { name: "Speakers" }).count(),
    ).toBeGreaterThan(0);
    expect(await textOf(page.locator("#year"))).toBe("2025");
    expect(await textOf(page.locator("#members"))).toContain("কৌশিক নমুনা");
    await page.getByRole("button", { name: "Clicked 0" }).click();
    await page.getByRole("button", { name: "Clicked 1" }).waitFor();
    await page.getByRole("link", { name: "To the committee" }).click();
    await page.waitForURL("**/my-congress/committee/");
  });

  test("<Script> runs, inline and from a file", async () => {
    const page = await site.open("/tutorial/");
    await eventually(
      () => page.evaluate(() => ({ ...document.body.dataset })),
      expect.objectContaining({ inline: "ran", file: "ran" }),
    );
  });

  test("a plugin's file is published", () => {
    expect(readIn(first, "/humans.txt")).toBe("Written by a plugin");
  });

  test("the editor's robots.txt and _headers are kept", () => {
    expect(readIn(first, "/robots.txt")).toBe(OWN_ROBOTS);
    expect(readIn(first, "/_headers")).toContain(OWN_HEADERS);
    expect(readIn(first, "/_headers")).toContain("nosniff");
  });
});

describe("after an edit to pages, photos, files and every list but the committee, plain `gatsby build`", () => {
  let root: string;
  let before: { runs: number; photos: string[] };

  beforeAll(async () => {
    before = { runs: queryRuns(workspace), photos: processedPhotos() };
    const lists = Object.keys(LISTS).filter((name) => name !== "committee");
    for (const file of filesIn(dir).filter((each) => lists.some((name) => each.endsWith(`/${name}.json`))))
      editJson(file, (entries) => entries.toReversed());
    editJson("2025/speakers.json", (speakers) => speakers.filter(({ id }) => id !== "leaving"));
    editJson("2025/schedule.json", (sessions) =>
      sessions.map((each) =>
        each.id === "sunday" ? { ...each, topic: "Renamed", start: "2025-10-26 11:00" } : each,
      ),
    );
    for (const file of filesIn(dir).filter((each) => each.endsWith(".md")))
      writeFiles(dir, { [file]: readIn(dir, file).replace(/^# .*$/m, "$&\n\nAdded later.") });
    writeFiles(dir, {
      "2025/ছবি 6.jpg": await markedPhoto(1, { width: 210 }),
      "2025/news/2025-01-02-added.md": "# A new post\n\nIts text.",
      "2013/schedule.json": [{ id: "only", topic: "Only talk", start: "2013-05-01 10:00", minutes: 30 }],
      "pages/photo.png": await markedPhoto(1, { width: 240, format: "png" }),
      "2021/gallery/Photo 0.jpg": await markedPhoto(1, { width: 270 }),
      "logo.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><rect width="20" height="20" fill="#06e"/></svg>`,
    });
    for (const file of ["2021/gallery/Photo 2.JPG", "2025/files/withdrawn.pdf"])
      fs.rmSync(path.join(dir, file));
    fs.rmSync(path.join(workspace, "static/old.txt"));
    root = await rebuild("edited", { PREFIX_PATHS: "true" }, []);
  });

  test("leaves nothing of a removed speaker, the photo included", () => {
    expect(filesHolding(first, "Soon Removed")).not.toEqual([]);
    expect([...filesHolding(root, "Soon Removed"), ...filesHolding(root, "speakers/leaving")]).toEqual([]);
    expect(fs.existsSync(path.join(root, "2025/speakers/leaving"))).toBe(false);
    const [hash] = /[0-9a-f]{16}(?=-\d+\.avif)/.exec(readIn(first, "/2025/speakers/leaving/index.html"));
    expect(photosIn(first).filter((file) => file.includes(hash))).toHaveLength(8);
    expect(filesHolding(root, hash)).toEqual([]);
  });

  test("processes no photo again, and does not run the query of a page that shows only the committee", () => {
    const known = processedPhotos().filter((photo) =>
      photosIn(first).some((file) => file.endsWith(photo.split(" ")[0])),
    );
    expect(known.length).toBeGreaterThan(20);
    expect(before.photos).toEqual(expect.arrayContaining(known));
    expect([before.runs, queryRuns(workspace)]).toEqual([1, 1]);
  });

  test("gives a subscriber the new time under the old UID", () => {
    const was = calendarIn(first).find(({ summary }) => summary === "Sunday talk");
    const now = calendarIn(root).find(({ uid }) => uid === was.uid);
    expect(now).toMatchObject({ summary: "Renamed", start: "2025-10-26T10:00:00.000Z" });
    expect(now.sequence).toBeGreaterThan(was.sequence);
  });

  test("equals a clean build whose queries run in a worker", async () => {
    expect(readIn(root, "/rules/index.html")).toContain("Added later.");
    expect(await differencesFromCleanBuild(root, { GATSBY_CPU_COUNT: "2" })).toEqual([]);
  });
});

describe("after the model changes and the next edition takes over", () => {
  const root = keptFolder("next-year");

  beforeAll(async () => {
    const started = spawnSync(
      process.execPath,
      [require.resolve("tsx/cli"), "src/cli/new-edition.ts", "2026"],
      {
        cwd: PROJECT_ROOT,
        env: { ...process.env, ...env },
        encoding: "utf8",
      },
    );
    if (started.status !== 0) throw new Error(started.stdout + started.stderr);
    editJson("site.json", (site) => ({ ...site, currentEdition: 2026 }));
    fs.rmSync(path.join(dir, "2013"), { recursive: true });
    editJson("2021/event.json", (event) => ({ ...event, name: "Renamed 2021" }));
    patch(
      workspace,
      "src/content/model/fields.ts",
      `properName("The person's name.")`,
      `properName("The person's name.").toUpperCase()`,
    );
    await rebuild("next-year");
  });
  const site = servedSite("edge", root);

  test("an unchanged file is read by the new model", () => {
    expect(filesHolding(root, "PERSON 120")).not.toEqual([]);
  });

  test("every earlier address and calendar UID is there, and no link is broken", async () => {
    const before = keptFolder("edited");
    expect(filesIn(root)).toEqual(
      expect.arrayContaining(filesIn(before).filter((file) => file.startsWith("/2025/"))),
    );
    expect(calendarIn(root).map(({ uid }) => uid)).toEqual(calendarIn(before).map(({ uid }) => uid));
    expect((await crawl(site)).faults).toEqual([]);
  });

  test("the old edition is an archive that invites no registration, and a talk leads to its day", async () => {
    const page = await site.open("/2025/", { now: "2025-09-10T00:00Z" });
    expect(await textOf(page.locator("h1"))).toBe("Edge 2025");
    expect(await textOf(page.getByRole("main"))).not.toMatch(/Register/);
    expect(filesHolding(root, "example.org/form")).toEqual([]);
    await page.goto(site.url("/2025/talks/sunday/"));
    await page.getByRole("link", { name: "Edge 2025 schedule" }).click();
    await page.waitForURL(/\/2025\/.*#day2$/);
    await page.getByRole("link", { name: "Renamed", exact: true }).waitFor();
  });

  test.each(["/", "/speakers/", "/schedule/"])(
    "%s shows the new edition and no old date",
    async (address) => {
      const page = await site.open(address);
      expect(await page.title()).toContain("Edge 2026");
      expect(await textOf(page.getByRole("main"))).not.toMatch(/2025|October/);
      expect(await textOf(page.locator("body"))).not.toContain("Mind the");
    },
  );

  test("the new edition has no dates yet, and Register Now leads to the contacts", async () => {
    const page = await site.open("/");
    expect(await page.getByText("Dates to be announced").count()).toBe(1);
    expect(await attributesOf(page.getByRole("link", { name: "Register Now" }), "href")).toEqual(
      Array(3).fill("/my-congress/contact/"),
    );
  });
});

describe("after the folder is moved, over an older release's public/, with maths and a video added", () => {
  const root = keptFolder("moved");

  beforeAll(async () => {
    editJson("site.json", (site) => ({ ...site, maths: true }));
    writeFiles(dir, {
      "pages/formulas.md": "# Formulas\n\n$\\overline{x}$ $\\boxed{x}$ $\\left(\\rule{1em}{4em}\\right)$",
      "2025/files/clip.mp4": fs.readFileSync("__tests__/fixtures/media/gps-clip.mp4"),
    });
    await inTurn(workspace, async () => {
      const moved = `${workspace} moved`;
      fs.rmSync(moved, { recursive: true, force: true });
      writeFiles(workspace, { "public/page-data/sq/d/1.json": "former@example.org" });
      fs.renameSync(workspace, moved);
      const { code, output } = await buildSite(moved, env).finally(() => fs.renameSync(moved, workspace));
      if (code !== 0) throw new Error(output);
      fs.rmSync(root, { recursive: true, force: true });
      fs.cpSync(path.join(workspace, "public"), root, { recursive: true });
    });
  });
  const site = servedSite("edge", root);

  test("neither the old contacts nor the video's position is published", () => {
    expect(filesIn(root)).toContain("/2025/files/clip.mp4");
    expect([...filesHolding(root, "former@example.org"), ...filesHolding(root, "+12.3450")]).toEqual([]);
  });

  test("lines and boxes are drawn and brackets stretch, and only a page with a formula pays for it", async () => {
    const page = await site.open("/formulas/");
    const styles = await page
      .locator("math > *")
      .evaluateAll((all) =>
        all
          .map((each) => getComputedStyle(each))
          .map((style) => [style.borderTopWidth, style.borderLeftWidth]),
      );
    expect(styles.slice(0, 2)).toEqual([
      ["1px", "0px"],
      ["1px", "1px"],
    ]);
    await eventually(async () => (await page.locator("mo").last().boundingBox()).height > 64, true);
    expect(filesHolding(root, "Site Maths")).toEqual(
      filesHolding(root, "<math").filter((file) => file.endsWith(".html")),
    );
  });
});
