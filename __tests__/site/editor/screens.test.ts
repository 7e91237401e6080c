import fs from "node:fs";
import path from "node:path";
import { spawnSync } from "node:child_process";
import sharp from "sharp";
import { CAMERA_OWNER, markedHeic, markedPhoto, redCorners, UPRIGHT } from "../../fixtures/pictures";
import { violations } from "../support/axe";
import { eventually, PHONE, textOf, textsOf } from "../support/browser";
import { CONTENT, SHEET, writeContent } from "./content";
import {
  answer,
  chooseSheet,
  follow,
  pick,
  press,
  unfold,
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
  expect(await textOf(page.getByLabel("Rows"))).toMatch(/Çiğdem Example.*Night School/);
  expect(await saveImport(page)).toBe("Saved. Imported Ambassadors into 2030");

  const [dir, sheet] = [path.join(scratch, "data"), path.join(scratch, "form.csv")];
  writeContent(dir, Object.entries(CONTENT));
  fs.writeFileSync(sheet, SHEET);
  const command = ["--import", "tsx", "src/cli/import.ts", "ambassadors", sheet, "--column", "university=D"];
  expect(spawnSync(process.execPath, command, { env: { ...process.env, CONTENT_DIR: dir } }).status).toBe(0);
  expect(editor.read("2030/ambassadors.json")).toBe(
    fs.readFileSync(path.join(dir, "2030/ambassadors.json"), "utf8"),
  );
});

test("a pasted list is corrected in the grid, with its refused row first", async () => {
  const page = await editor.open("/?page=import&list=dates");
  const bullets = ["Opening: 1 May 2030", "Submission: 31 June 2030"].map((line) => `<li>${line}</li>`);
  await page.getByLabel("Or paste").evaluate(
    (box, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", html);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    `<ul>${bullets.join("")}</ul>`,
  );
  const refused = page.getByLabel("Rows").locator("tbody").first().locator("[aria-invalid=true]");
  expect(await refused.inputValue()).toBe("31 June 2030");
  await refused.fill("30 June 2030");
  await page.getByText("2 added").waitFor();
  expect(await saveImport(page)).toMatch(/^Saved\./);
  expect(JSON.parse(editor.read("2030/dates.json")).map(({ date }) => date)).toEqual([
    "2030-05-01",
    "2030-06-30",
  ]);
});

test("a talk that an imported programme lacks can be marked cancelled", async () => {
  const talk = (id: string, time: string) => ({ id, topic: id, start: `2030-08-30 ${time}`, minutes: 30 });
  const schedule = JSON.stringify([talk("tides", "10:00"), talk("reefs", "11:00")]);
  const page = await editor.open("/?page=import", { "2030/schedule.json": schedule });
  const sheet =
    "Title,Start,Minutes,Abstract\ntides,2030-08-30 10:00,30,On tides. Write to ada@example.org.\n";
  await chooseSheet(page, "schedule", upload("programme.csv", Buffer.from(sheet)));
  await page.getByLabel("Mark talks that the file does not have as cancelled").check();
  await page.getByText("2 changed").waitFor();
  expect(await saveImport(page)).toMatch(/^Saved\./);
  expect(JSON.parse(editor.read("2030/schedule.json"))).toEqual([
    { ...talk("tides", "10:00"), abstract: "On tides." },
    { ...talk("reefs", "11:00"), status: "cancelled" },
  ]);
});

test("next year's edition is started with this year's pictures and made current; one that is linked to is not removed", async () => {
  const picture = await markedPhoto();
  const page = await editor.open("/?page=editions", {
    "2028/event.json": '{ "name": "Congress 2028" }',
    "2028/gallery/hall.jpg": picture,
    "2030/home.json": '{ "hero": { "image": "hero.jpg" } }',
    "2030/hero.jpg": picture,
    "pages/history.md": "# Our history\n\nSee [2029](/2029/).\n",
  });
  const remove = (year: number) => outcomeOf(page, () => press(page, `Remove ${year}`), "Remove");
  expect(await remove(2029)).toMatch(/^Not saved\. It is still in use\..*Pages of every year › Our history/);
  expect(await remove(2028)).toMatch(/^Saved\./);
  expect(fs.readdirSync(editor.dir).sort()).toEqual(["2029", "2030", "pages", "site.json"]);

  expect(await outcomeOf(page, () => press(page, "Start 2031"))).toMatch(/^Saved\./);
  expect(JSON.parse(editor.read("2031/event.json")).name).toBe("Congress 2031");
  expect(fs.readFileSync(path.join(editor.dir, "2031/hero.jpg"))).toEqual(picture);
  await follow(page, /^Set its days/);
  expect(await page.getByLabel("Edition", { exact: true }).locator(":checked").innerText()).toBe(
    "2031 · draft",
  );
  await page.goBack();
  await page.getByRole("heading", { name: "Next steps for 2031" }).waitFor();
  await outcomeOf(page, () => press(page, "Make current: 2031"), "Make it current");
  expect(editor.read("site.json")).toBe(String(CONTENT["site.json"]).replace("2030", "2031"));
});

test("a dropped photo is described with it in view and removed with its caption; a linked download stays", async () => {
  const schedule = String(CONTENT["2030/schedule.json"]).replace(
    " }",
    ', "slidesUrl": "/2030/files/my-slides.pdf" }',
  );
  const page = await editor.open("/?page=files", { "2030/schedule.json": schedule });
  const slides = upload("My Slides.PDF", Buffer.from("%PDF-1.4"));
  expect(await outcomeOf(page, () => page.locator("input[type=file]").setInputFiles(slides))).toMatch(
    /^Saved\./,
  );
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, /^Copy link/);
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("/2030/files/my-slides.pdf");
  expect(await outcomeOf(page, () => press(page, "Remove 2030/files/my-slides.pdf"), "Remove")).toMatch(
    /^Not saved\..*Opening Keynote/,
  );

  await follow(page, "Photos");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([new Uint8Array(bytes)], "hall.jpg"));
      return dragged;
    },
    [...(await markedPhoto())],
  );
  await outcomeOf(page, () => page.getByRole("heading").dispatchEvent("drop", { dataTransfer }));
  await follow(page, /^Describe hall/);
  await page.locator("form .thumbnail img").waitFor();
  await fill(page, "Caption", "The hall");
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("2030/gallery.json")).toMatch(/"file": "hall-\w+\.jpg",\s+"caption": "The hall"/);

  await follow(page, "Photos");
  await outcomeOf(page, () => press(page, /^Remove hall/), "Remove");
  expect([JSON.parse(editor.read("2030/gallery.json")), editor.has("2030/gallery")]).toEqual([[], false]);
});

const talk = (id: string, time: string, room: string) => ({
  id,
  topic: `Talk ${id}`,
  start: `2030-08-30 ${time}`,
  minutes: 30,
  room,
});
const PROGRAMME = {
  "2030/schedule.json": JSON.stringify(
    [talk("a", "10:00", "Hall"), talk("b", "10:30", "Hall"), talk("c", "10:00", "Lab")],
    undefined,
    2,
  ),
  "2030/papers.json": '[{ "id": "1", "title": "Crop Doctor", "authors": ["Ada"] }]',
};

test("on the board a talk is moved by key and by drag, a clash shows, and a swap or a shift is one save", async () => {
  const page = await editor.open("/?page=board", PROGRAMME);
  const slot = (id: string) => page.getByRole("button", { name: `Talk ${id},` });
  const saved = () =>
    JSON.parse(editor.read("2030/schedule.json")).map(
      ({ start, minutes, room }) => `${start.slice(11)} ${minutes} ${room}`,
    );
  await slot("c").press("ArrowLeft");
  await eventually(() => textsOf(page.locator(".slot.clash strong")), ["Talk a", "Talk c"]);
  expect(await textOf(page.locator(".chosen .remark"))).toBe('It overlaps "Talk a" in the room "Hall".');

  async function drag(id: string, down: number, [dx, dy]: number[]) {
    const { x, y, height } = await slot(id).boundingBox();
    const top = y + height * down;
    await page.mouse.move(x + 20, top);
    await page.mouse.down();
    await page.mouse.move(x + 20 + dx, top + dy, { steps: 3 });
    await page.mouse.up();
  }
  const { width, height } = await slot("b").boundingBox();
  await drag("c", 0.5, [width, height]);
  await drag("c", 0.95, [0, height / 2]);
  await pick(page, "Add a paper", "crop");
  await page.getByText("No clashes").waitFor();
  expect(await save(page)).toMatch(/^Saved\./);
  expect([saved(), JSON.parse(editor.read("2030/papers.json"))[0].session]).toEqual([
    ["10:00 30 Hall", "10:30 30 Hall", "10:30 45 Lab"],
    "c",
  ]);

  await page.setViewportSize(PHONE.viewport);
  await slot("a").click();
  for (const button of ["Later", "Later", "Later", "Earlier"]) await press(page, button);
  expect(await save(page)).toBe("Saved. Shifted Hall by 30 minutes, from 'Talk a' on");
  await pick(page, "Swap with", "talk b");
  expect(await save(page)).toBe("Saved. Swapped 'Talk a' and 'Talk b'");
  expect(saved()).toEqual(["11:00 30 Hall", "10:30 30 Hall", "10:30 45 Lab"]);
});

test("the checklist leads to each placeholder, and every page fits a phone and passes axe", async () => {
  const committee =
    '[{ "name": "Made Up", "role": "Chair", "sample": true }, { "name": "Other", "role": "Host" }]';
  const files = {
    ...PROGRAMME,
    "2030/committee.json": committee,
    "2030/files/call.pdf": "%PDF",
    "2030/hero.jpg": await markedPhoto(),
  };
  const page = await editor.open("/?page=checklist", files, PHONE);
  async function expectSound(name: string) {
    await page.getByRole("heading", { level: 1 }).waitFor();
    const tooWide = await page
      .locator("header, .page")
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > 360).length);
    expect([name, tooWide, await violations(page)]).toEqual([name, 0, []]);
  }
  await page.getByLabel("Placeholders to replace").waitFor();
  await expectSound("checklist");
  await follow(page, /Committee 2030 › Made Up/);
  await press(page, "Remove");
  await expectSound("a question");
  await answer(page, "Cancel");

  const pages: Record<string, () => Promise<unknown>> = {
    Overview: () => page.getByText("The whole checklist").waitFor(),
    "Whole site": () => unfold(page, "Menu").then(() => unfold(page, "Speakers")),
    Schedule: () =>
      expectSound("a list")
        .then(() => follow(page, /^Talk a/))
        .then(() => page.getByRole("textbox", { name: "Speakers" }).click()),
    Committee: () => follow(page, "Reorder").then(() => page.getByRole("grid").waitFor()),
    "Programme board": () => page.locator(".slot").first().click(),
    Import: () =>
      chooseSheet(page, "ambassadors", upload("form.csv", SHEET)).then(() =>
        page.getByLabel("Outcome").waitFor(),
      ),
    Look: undefined,
    Files: undefined,
    Editions: () => page.getByText("Start the next edition").waitFor(),
  };
  for (const [name, prepare] of Object.entries(pages)) {
    await press(page, "Menu");
    await page.getByRole("navigation", { name: "Editor" }).getByRole("link", { name, exact: true }).click();
    await prepare?.();
    await expectSound(name);
  }
});

describe("what a file would give away or lose", () => {
  const sample = (name: string) => fs.readFileSync(`__tests__/fixtures/media/${name}`);

  test("a video is saved without its position, and a document with one only after a question", async () => {
    const page = await editor.open("/?page=files");
    const files = ["gps-clip.mp4", "gps-poster.pdf", "gps-photos.zip"].map((name) =>
      upload(name, sample(name)),
    );
    const choose = () => page.locator("input[type=file]").setInputFiles(files);
    expect(await outcomeOf(page, choose, "Publish it", "Cancel")).toMatch(/^Saved\./);
    expect(await textOf(page.getByRole("alert"))).toMatch(/"gps-photos.zip" was not added.*GPS position/);
    const saved = (name: string) => fs.readFileSync(path.join(editor.dir, "2030/files", name));
    expect([saved("gps-clip.mp4").length, saved("gps-clip.mp4").includes("+12.3450")]).toEqual([186, false]);
    expect(saved("gps-poster.pdf")).toEqual(sample("gps-poster.pdf"));
    expect(editor.has("2030/files/gps-photos.zip")).toBe(false);
  });

  test("a picture that moves becomes a still only after a question", async () => {
    const page = await editor.open("/?page=photos");
    const choose = () =>
      page.locator("input[type=file]").setInputFiles(upload("wave.gif", sample("two-frames.gif")));
    expect(await outcomeOf(page, choose, "Add the first frame")).toMatch(/^Saved\./);
  });
});
