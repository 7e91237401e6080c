import fs from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { serveSite } from "../../../src/host/server";
import { prepareWorkspace } from "../../../tools/workspace";
import { markedHeic, redCorners, UPRIGHT } from "../../fixtures/pictures";
import { textOf, visit } from "../support/browser";
import { buildAndKeep, inTurn, WORKSPACE } from "../support/sites";
import { SHEET } from "./content";
import { chooseSheet, follow, fill, fillTime, localEditor, pick, save, saveImport, upload } from "./driving";

const editor = localEditor();
let root: string;

beforeAll(async () => {
  const page = await editor.open("/#/collections/speakers/new", {
    "pages/admin.md": "# Administration\n\nAsk the office.\n",
  });
  await fill(page, "Name", "Zoë Example");
  await page.getByLabel("Photo: file").setInputFiles(upload("IMG_0042.HEIC", markedHeic()));
  await page.locator(".thumbnail img").waitFor();
  expect(await save(page)).toMatch(/^Saved\./);

  await page.goto(editor.url("/#/collections/schedule/new"));
  await fill(page, "Title", "Seeing Machines");
  await fillTime(page, "Start", "2030-08-30", "14:00");
  await fill(page, "Length in minutes", "30");
  await pick(page, "Speakers", "Zoë Example");
  expect(await save(page)).toMatch(/^Saved\./);

  await follow(page, "Import");
  await chooseSheet(page, "ambassadors", upload("form.csv", SHEET));
  expect(await saveImport(page)).toMatch(/^Saved\./);

  fs.mkdirSync(WORKSPACE, { recursive: true });
  await inTurn(WORKSPACE, () => prepareWorkspace(path.basename(WORKSPACE)));
  root = await buildAndKeep("from-the-editor", {
    CONTENT_DIR: editor.dir,
    SITE_URL: "https://congress.example",
  });
}, 900_000);

const published = (file: string) => fs.readFileSync(path.join(root, file), "utf8");

test("a speaker with a HEIC portrait, their talk and a sheet of ambassadors are all on the built site", async () => {
  const site = await serveSite({ root });
  try {
    const page = await visit(`${site.url}/2030/speakers/zoe-example/`);
    expect(await textOf(page.locator("main"))).toMatch(/Zoë Example.*Seeing Machines/);
    const address = await page
      .locator("main picture img")
      .first()
      .evaluate((image: HTMLImageElement) => image.src);
    const portrait = fs.readFileSync(path.join(root, new URL(address).pathname));
    expect(await redCorners(portrait)).toEqual(UPRIGHT);
    expect((await sharp(portrait).metadata()).exif).toBeUndefined();
    expect(published("2030/schedule.ics")).toContain("DTSTART:20300830T080000Z");

    await page.goto(`${site.url}/ambassadors/`);
    expect(await textOf(page.locator("main"))).toMatch(/Çiğdem Example.*Dara Sample/);
  } finally {
    await site.close();
  }
});

test("the site's own /admin/ stays, and the editor beside it is unlisted and under a policy of its own", () => {
  expect(published("admin/index.html")).toContain("Ask the office.");
  const html = published("admin/editor/index.html");
  expect(html).toContain('<meta name="robots" content="noindex">');
  expect(html).toContain("connect-src 'self' https://api.github.com;");
  expect(published("sitemap.xml")).not.toContain("/admin/editor");
  for (const file of ["index.html", "admin/index.html", "_headers"])
    expect(published(file)).not.toMatch(/admin\/editor|github/i);
});
