import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { checkContent } from "../../../src/content/check";
import { listLaunchGaps } from "../../../src/content/launch";
import { memoryFolder, overlayChanges } from "../../../src/content/memory-folder";
import { planCongress } from "../../../src/content/new-congress/plan";
import { checkOnDisk, contentFolder, inMemory, SITE, SVG } from "./content-folder";

const LIMA = { name: "Lima Data Days 2027", timeZone: "America/Lima", days: ["2027-05-11", "2027-05-10"] };

async function started(request = {}, folder = memoryFolder()) {
  const { changes } = await planCongress(folder, { ...LIMA, ...request });
  return checkContent(overlayChanges(folder, changes), { now: new Date("2027-01-01") });
}

test("a name, a zone and days give a site with no problem, and a checklist of what it lacks", async () => {
  const { content, problems, standIns } = await started();
  expect(problems).toEqual([]);
  expect(content.editions).toMatchObject([
    { year: 2027, event: { ...LIMA, days: ["2027-05-10", "2027-05-11"] } },
  ]);
  expect(content.site).toMatchObject({
    calendarId: expect.stringMatching(/^lima-data-days-/),
    theme: { ornament: "tiles" },
  });
  expect(content.site.calendarId).not.toBe((await started()).content.site.calendarId);
  expect(standIns.map(({ name }) => name)).toEqual(["About", "hello@example.org", "General enquiries"]);
  expect(listLaunchGaps(content).map(({ code }) => code)).toEqual([
    ...["lacks-registration", "lacks-description", "lacks-logo"],
    ...Array(3).fill("filler"),
    ...Array(3).fill("empty-menu-entry"),
  ]);
});

test("replacing leaves nothing of the old site but the editor's setting", async () => {
  const editor = { repo: "owner/site" };
  const folder = inMemory({
    "site.json": { ...SITE, editor, url: "https://old.example.com" },
    "pages/old.md": "# Old",
  });
  await expect(planCongress(folder, LIMA)).rejects.toThrow("already holds 3 files");
  const { content } = await started(
    { replace: true, logo: { name: "Mine.SVG", bytes: Buffer.from(SVG) } },
    folder,
  );
  expect([content.site.editor, content.site.url, content.site.logo]).toEqual([editor, undefined, "logo.svg"]);
  expect(content.folder.list().files.filter((file) => !file.startsWith("2027/"))).toEqual([
    "logo.svg",
    "site.json",
    "words.json",
  ]);
});

test.each([
  [{ name: " " }, "needs a name"],
  [{ timeZone: "America/Lim" }, '"America/Lim" is not a time zone. Did you mean "America/Lima"?'],
  [{ timeZone: "BST" }, '"BST" could be "Europe/London" or "Asia/Dhaka".'],
  [{ days: ["10/05/2027"] }, '"10/05/2027" is not a date'],
  [{ days: [] }, "at least one day"],
  [{ colour: "red" }, '"red" is not a colour'],
])("%j is refused", (request, message) => expect(started(request)).rejects.toThrow(message));

test.each(["Boston", "Washington", "edt"])("%s finds its zone", async (timeZone) => {
  const { content } = await started({ timeZone });
  expect(content.editions[0].event.timeZone).toBe("America/New_York");
});

test("the command replaces a folder only when asked, and never one that holds no site", async () => {
  const run = (dir: string, ...args: string[]) =>
    spawnSync(
      process.execPath,
      ["--import", "tsx", "src/cli/new-congress.ts", LIMA.name, "--time-zone", LIMA.timeZone, ...args],
      {
        env: { ...process.env, CONTENT_DIR: dir },
        encoding: "utf8",
      },
    );
  const dir = contentFolder({ "2030/.DS_Store": "" });
  const days = ["--days", LIMA.days.join()];
  expect(run(dir, "--replace")).toMatchObject({ status: 1, stderr: expect.stringContaining("Give --days") });
  expect(run(dir, ...days, "--replace")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("0 errors"),
  });
  expect([fs.readdirSync(dir), (await checkOnDisk(dir)).problems]).toEqual([
    ["2027", "site.json", "words.json"],
    [],
  ]);

  const other = contentFolder({
    "site.json": undefined,
    "2030/event.json": undefined,
    "2030/thesis.txt": "Years of work",
  });
  expect(run(other, ...days, "--replace").stderr).toContain("not a content folder");
  expect(fs.existsSync(path.join(other, "2030/thesis.txt"))).toBe(true);
}, 60_000);
