import fs from "node:fs";
import path from "node:path";
import { spawnSync } from "node:child_process";
import axe from "axe-core";
import sharp from "sharp";
import { CAMERA_OWNER, markedHeic, markedPhoto, redCorners, UPRIGHT } from "../../fixtures/pictures";
import { eventually, PHONE, textOf } from "../support/browser";
import { CONTENT, SHEET, writeContent } from "./content";
import {
  chooseSheet,
  fill,
  save,
  localEditor,
  outcomeOf,
  saveImport,
  scratchFolder,
  upload,
} from "./driving";

const editor = localEditor();
const scratch = scratchFolder();

test("photos from a phone arrive upright, reduced and without their position, and a false one is named", async () => {
  const page = await editor.open("/?page=photos");
  const files = [
    upload("IMG_1.HEIC", markedHeic()),
    upload("IMG_2.jpg", await markedPhoto(6, { width: 3000 })),
    upload("IMG_3.png", await markedPhoto(1, { format: "png" })),
    upload("notes.jpg", Buffer.from("not a picture")),
  ];
  expect(await outcomeOf(page, () => page.locator("input[type=file]").setInputFiles(files))).toMatch(
    /^Saved\./,
  );
  expect(await textOf(page.getByRole("alert"))).toContain('"notes.jpg" is not a picture');

  const gallery = path.join(editor.dir, "2030/gallery");
  const saved = fs
    .readdirSync(gallery)
    .sort()
    .map((name) => fs.readFileSync(path.join(gallery, name)));
  expect(saved).toHaveLength(3);
  for (const photo of saved) {
    expect(await redCorners(photo)).toEqual(UPRIGHT);
    expect((await sharp(photo).metadata()).exif).toBeUndefined();
    expect(photo.includes(CAMERA_OWNER)).toBe(false);
  }
  expect(await sharp(saved[1]).metadata()).toMatchObject({ width: 2560, height: 1707 });
});

test("a sheet with a column changed in the menu gives the command's result, byte for byte", async () => {
  const page = await editor.open("/?page=import");
  await chooseSheet(page, "ambassadors", upload("form.csv", SHEET));
  expect(await page.getByLabel("Field for Email address").inputValue()).toBe("");
  await page.getByLabel("Field for Where do you study?").selectOption("university");
  await eventually(() => page.getByLabel("Field for University").inputValue(), "");
  expect(await textOf(page.getByLabel("Outcome"))).toMatch(/2 added.*Çiğdem Example.*Night School/);
  expect(await saveImport(page)).toBe("Saved.");

  const [dir, sheet] = [path.join(scratch, "data"), path.join(scratch, "form.csv")];
  writeContent(dir, Object.entries(CONTENT));
  fs.writeFileSync(sheet, SHEET);
  const command = ["--import", "tsx", "src/cli/import.ts", "ambassadors", sheet, "--column", "university=D"];
  expect(spawnSync(process.execPath, command, { env: { ...process.env, CONTENT_DIR: dir } }).status).toBe(0);
  expect(editor.read("2030/ambassadors.json")).toBe(
    fs.readFileSync(path.join(dir, "2030/ambassadors.json"), "utf8"),
  );
});

test("next year's edition is started with this year's pictures, and then made current", async () => {
  const picture = await markedPhoto();
  const page = await editor.open("/?page=editions", {
    "2030/home.json": '{ "hero": { "image": "hero.jpg" } }',
    "2030/hero.jpg": picture,
  });
  expect(await outcomeOf(page, () => page.getByRole("button", { name: "Start 2031" }).click())).toMatch(
    /^Saved\./,
  );
  expect(JSON.parse(editor.read("2031/event.json")).name).toBe("Congress 2031");
  expect(fs.readFileSync(path.join(editor.dir, "2031/hero.jpg"))).toEqual(picture);

  expect(await page.getByLabel("Edition", { exact: true }).innerText()).toContain("2031 · draft");
  expect(await page.getByRole("button", { name: /^Start/ }).count()).toBe(0);

  await page.getByRole("button", { name: "Make current: 2031" }).click();
  await page.waitForURL(/year=2031/);
  expect(editor.read("site.json")).toBe(String(CONTENT["site.json"]).replace("2030", "2031"));
});

test("an edition is removed with its folder, unless a link leads to it", async () => {
  const page = await editor.open("/?page=editions", {
    "2028/event.json": '{ "name": "Congress 2028" }',
    "2028/gallery/hall.jpg": await markedPhoto(),
    "pages/history.md": "# Our history\n\nSee [2029](/2029/).\n",
  });
  const remove = (year: number) =>
    outcomeOf(page, () => page.getByRole("button", { name: `Remove ${year}` }).click());
  expect(await remove(2029)).toMatch(/^Not saved\. It is still in use\..*Pages of every year › Our history/);
  expect(await remove(2028)).toBe("Saved.");
  expect(fs.readdirSync(editor.dir).sort()).toEqual(["2029", "2030", "pages", "site.json"]);
});

test("a photo that is dropped beside the area is described with it in view, and removed with its caption", async () => {
  const page = await editor.open("/?page=photos");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], "hall.jpg"));
      return dragged;
    },
    [...(await markedPhoto())],
  );
  await page.getByText("The gallery has 0 photos.").waitFor();
  await outcomeOf(page, () => page.getByRole("heading").dispatchEvent("drop", { dataTransfer }));
  await page.getByRole("link", { name: /^Describe hall/ }).click();
  await page.locator(".content-editor .thumbnail img").waitFor();
  await fill(page, "Caption", "The hall");
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("2030/gallery.json")).toMatch(/"file": "hall-\w+\.jpg",\s+"caption": "The hall"/);

  await page.getByRole("link", { name: "Photos" }).click();
  expect(await outcomeOf(page, () => page.getByRole("button", { name: /^Remove hall/ }).click())).toBe(
    "Saved.",
  );
  expect(JSON.parse(editor.read("2030/gallery.json"))).toEqual([]);
  expect(fs.existsSync(path.join(editor.dir, "2030/gallery"))).toBe(false);
});

test("an import calls fields and lists what the forms call them", async () => {
  const page = await editor.open("/?page=import");
  const sheet = "Topic,Start,Minutes,Speaker\nNew Talk,2030-08-30 14:00,30,Eve Example\n";
  await chooseSheet(page, "schedule", upload("programme.csv", Buffer.from(sheet)));
  expect(await page.getByLabel("Field for Topic").locator(":checked").textContent()).toBe("Title (needed)");
  expect(await page.getByRole("heading", { level: 3 }).allTextContents()).toEqual(["Speakers", "Schedule"]);
});

test("a download that a talk links to cannot be removed", async () => {
  const schedule = String(CONTENT["2030/schedule.json"]).replace(
    " }",
    ', "slidesUrl": "/2030/files/my-slides.pdf" }',
  );
  const page = await editor.open("/?page=files", { "2030/schedule.json": schedule });
  const slides = upload("My Slides.PDF", Buffer.from("%PDF-1.4"));
  expect(await outcomeOf(page, () => page.locator("input[type=file]").setInputFiles(slides))).toBe("Saved.");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: /^Copy link/ }).click();
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("/2030/files/my-slides.pdf");
  const remove = page.getByRole("button", { name: "Remove 2030/files/my-slides.pdf" });
  expect(await outcomeOf(page, () => remove.click())).toMatch(/^Not saved\..*Opening Keynote/);
  expect(editor.read("2030/files/my-slides.pdf")).toBe("%PDF-1.4");
});

test("the checklist leads to each stand-in, and our pages fit a phone and pass axe", async () => {
  const committee = '[{ "name": "Made Up", "role": "Chair", "sample": true }]';
  const page = await editor.open(
    "/?page=checklist",
    { "2030/committee.json": committee, "2030/files/call.pdf": "%PDF", "2030/hero.jpg": await markedPhoto() },
    PHONE,
  );
  const link = page
    .getByLabel("Stand-ins to replace")
    .getByRole("link", { name: /Committee 2030 › Made Up/ });
  expect(await link.getAttribute("href")).toBe(
    "?page=forms&year=2030&item=_1#/collections/committee/entries/_1",
  );

  for (const name of ["checklist", "photos", "files", "import", "editions", "text&file=site.json"]) {
    await page.goto(editor.url(`/?page=${name}`));
    await page.getByRole("heading", { level: 1 }).waitFor();
    if (name === "import")
      await chooseSheet(page, "ambassadors", upload("form.csv", SHEET)).then(() =>
        page.getByLabel("Outcome").waitFor(),
      );
    await page.evaluate(axe.source);
    expect(await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))")).toEqual(
      [],
    );
    const tooWide = await page
      .locator("header, main")
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > 360).length);
    expect([name, tooWide]).toEqual([name, 0]);
  }
});
