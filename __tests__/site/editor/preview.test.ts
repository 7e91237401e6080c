import fs from "node:fs";
import { parse } from "jsonc-parser";
import { markedPhoto } from "../../fixtures/pictures";
import { eventually, PHONE, textOf } from "../support/browser";
import { SITE } from "./content";
import { fill, follow, localEditor, press, previewOf, save, upload } from "./driving";

const editor = localEditor();

test("the real page follows a form, with its unsaved picture; text stays text, in a frame that allows no script", async () => {
  const page = await editor.open("/#/collections/speakers/entries/ada");
  const site = previewOf(page);
  await fill(page, "Name", "Ada <img src=x onerror=alert(1)>");
  await eventually(() => textOf(site.locator("h1")), "Ada <img src=x onerror=alert(1)>");
  await page.getByLabel("Photo: file").setInputFiles(upload("ada.jpg", await markedPhoto()));
  await site.locator("main img[src^='blob:']").first().waitFor();

  await fill(page, "Name", "");
  await page.getByText("The page follows again once nothing is missing").waitFor();
  await site.getByRole("link", { name: "Opening Keynote" }).click();
  await eventually(() => textOf(site.locator("h1")), "Opening Keynote");

  expect(await page.locator("iframe").getAttribute("sandbox")).toBe("allow-same-origin");
});

test("on a phone it is one tap away, and shows a draft as it will be, at a chosen moment and width", async () => {
  const event = {
    name: "Congress 2031",
    timeZone: "Asia/Dhaka",
    announcement: "Doors open",
    announcementUntil: "2031-05-01 12:00",
  };
  const files = { "2031/event.json": JSON.stringify(event), "2031/home.json": "{}" };
  const page = await editor.open("/?year=2031", files, PHONE);
  await follow(page, /^Write the home page/);
  await press(page, "Preview");
  const site = previewOf(page);
  await eventually(() => textOf(site.locator("h1")), "Congress 2031");

  const announcement = () => site.getByText("Doors open").isVisible();
  await page.getByLabel("The moment").fill("2031-05-01T11:59");
  await eventually(announcement, true);
  await page.getByLabel("The moment").fill("2031-05-01T12:01");
  await eventually(announcement, false);

  const width = () =>
    page.locator("iframe").evaluate((frame: HTMLIFrameElement) => frame.contentWindow.innerWidth);
  expect(await width()).toBe(360);
  await press(page, "Desktop");
  await eventually(width, 1200);
});

test("it draws a saved font, and a formula with its lines", async () => {
  const site = { ...parse(SITE), format: 4, maths: true, theme: { headingFont: "own.woff2" } };
  const page = await editor.open("/#/collections/schedule/entries/opening", {
    "site.json": JSON.stringify(site),
    "own.woff2": fs.readFileSync("src/styles/figtree.woff2"),
  });
  await fill(page, "Abstract", "We show $\\boxed{x}$ and $\\left(\\frac{\\frac{a}{c}}{b}\\right)$.");
  const formula = previewOf(page).locator("math > *").first();
  await eventually(() => formula.evaluate((box) => getComputedStyle(box).borderTopWidth), "1px");
  const readHeadingFont = (heading: Element) =>
    [...heading.ownerDocument.fonts].find(({ family }) =>
      getComputedStyle(heading).fontFamily.split(",")[0].includes(family.replaceAll('"', "")),
    );
  const heading = previewOf(page).locator("h1");
  const font = await heading.evaluateHandle(readHeadingFont);
  expect(await font.evaluate(({ family }) => family)).not.toMatch(/figtree/i);
  await eventually(() => font.evaluate(({ status }) => status), "loaded");
});

test("a look is chosen from thumbnails of the site, and own styles show in the preview and are saved", async () => {
  const page = await editor.open("/");
  await follow(page, "Look");
  const thumbnail = page.locator(".looks label", { hasText: "Scholarly" });
  await eventually(() => thumbnail.frameLocator("iframe").locator(".hero-artwork circle").count(), 6);
  await thumbnail.click();
  expect(await save(page)).toMatch(/^Saved\./);
  expect(parse(editor.read("site.json")).theme).toMatchObject({ ornament: "orbits", headingFont: "serif" });

  await follow(page, "your own styles");
  await fill(page, "The file's text", "h1 { color: rgb(1, 2, 3) }");
  await press(page, "Preview");
  const title = previewOf(page).locator("h1");
  await eventually(() => title.evaluate((heading) => getComputedStyle(heading).color), "rgb(1, 2, 3)");
  expect(await save(page)).toMatch(/^Saved\./);
  expect(editor.read("style.css")).toContain("rgb(1, 2, 3)");
});
