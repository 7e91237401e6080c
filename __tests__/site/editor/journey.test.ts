import fs from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { serveSite } from "../../../src/host/server";
import { openStore, turnOnEditor } from "../../../src/cli/saving";
import { PROJECT_ROOT, prepareWorkspace } from "../../../tools/workspace";
import { markedHeic, redCorners, UPRIGHT } from "../../fixtures/pictures";
import { textOf, visit } from "../support/browser";
import { buildAndKeep, filesIn, inTurn, readIn, WORKSPACE } from "../support/sites";
import {
  fill,
  follow,
  localEditor,
  openEditor,
  outcomeOf,
  press,
  previewOf,
  save,
  saveImport,
  upload,
} from "./driving";

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="#f4b400"/></svg>';
const PROGRAMME = `Title,Start,Minutes,Room,Speaker
Counting Rivers,2040-05-10 09:00,45,Aula,Zoë Example
Maps of Fog,2040-05-11 10:00,30,Aula,Dara Sample
`;

const editor = localEditor();
let root: string;

beforeAll(async () => {
  fs.cpSync(path.join(PROJECT_ROOT, "__tests__/fixtures/shipped"), editor.dir, { recursive: true });
  await turnOnEditor(await openStore(editor.dir), "example/congress", "main");
  const page = await openEditor(editor.url("/"));

  await follow(page, "Make it yours");
  await fill(page, "Name", "Lima Data Days 2040");
  await page.getByLabel("First day: day").fill("2040-05-10");
  await page.getByLabel("Last day: day").fill("2040-05-11");
  await page.getByLabel("Logo: file").setInputFiles(upload("Our logo.svg", Buffer.from(LOGO)));
  await fill(page, "Colour", "#7a1230");
  await previewOf(page).getByRole("heading", { level: 1, name: "Lima Data Days" }).waitFor();
  expect(await outcomeOf(page, () => press(page, "Start my congress"), "Start afresh")).toMatch(/^Saved\./);

  await follow(page, "Look");
  await page.getByLabel("Header and footer").selectOption("light");
  expect(await save(page)).toMatch(/^Saved\./);

  await follow(page, "Import");
  await page.getByLabel("The file to import").setInputFiles(upload("programme.csv", Buffer.from(PROGRAMME)));
  await previewOf(page).getByText("Counting Rivers").first().waitFor();
  expect(await saveImport(page)).toMatch(/^Saved\./);

  await follow(page, "Speakers");
  await follow(page, /^Zoë/);
  await page.getByLabel("Photo: file").setInputFiles(upload("IMG_0042.HEIC", markedHeic()));
  expect(await save(page)).toMatch(/^Saved\./);

  await follow(page, "News");
  await follow(page, "New post");
  await fill(page, "Title", "The programme is out");
  await fill(page, "Text", "See you in **Lima**.");
  expect(await save(page)).toMatch(/^Saved\./);

  fs.mkdirSync(WORKSPACE, { recursive: true });
  await inTurn(WORKSPACE, () => prepareWorkspace(path.basename(WORKSPACE)));
  root = await buildAndKeep("from-the-editor", {
    CONTENT_DIR: editor.dir,
    SITE_URL: "https://congress.example",
  });
}, 900_000);

test("the built site is the new congress, with its look, its programme, a portrait and its news", async () => {
  const site = await serveSite({ root });
  try {
    const page = await visit(`${site.url}/schedule/`);
    expect(await textOf(page.locator("main"))).toMatch(/Zoë Example.*Counting Rivers/);
    expect(readIn(root, "2040/schedule.ics")).toContain("DTSTART:20400510T140000Z");

    await page.goto(`${site.url}/2040/speakers/zoe-example/`);
    const address = await page
      .locator("main picture img")
      .first()
      .evaluate((image: HTMLImageElement) => image.src);
    const portrait = fs.readFileSync(path.join(root, new URL(address).pathname));
    expect([await redCorners(portrait), (await sharp(portrait).metadata()).exif]).toEqual([
      UPRIGHT,
      undefined,
    ]);

    await page.goto(site.url);
    expect(await textOf(page.locator("main"))).toMatch(/Lima Data Days.*The programme is out/);
    expect(await page.locator("header img").count()).toBeGreaterThan(0);
    expect(await page.content()).toContain("#7a1230");
  } finally {
    await site.close();
  }
});

test("no file of it has a word of the congress that it was copied from", () => {
  const texts = filesIn(root).filter((file) =>
    /\.(html|js|css|json|xml|ics|txt|svg|webmanifest)$/.test(file),
  );
  expect(texts.length).toBeGreaterThan(20);
  // The editor's own scripts hold tables of letters in which any four may meet.
  const published = texts.filter((file) => !file.startsWith("/admin/part-"));
  expect(published.filter((file) => /\b(ICAI|ICRCS)\b/i.test(file + readIn(root, file)))).toEqual([]);
});

test("its editor is published, unlisted and under a policy of its own", () => {
  const html = readIn(root, "admin/index.html");
  expect(html).toContain('<meta name="robots" content="noindex">');
  expect(html).toContain("connect-src 'self' https://api.github.com;");
  for (const file of ["index.html", "sitemap.xml", "_headers"])
    expect(readIn(root, file)).not.toMatch(/\/admin|api\.github/i);
});
