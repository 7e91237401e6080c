import fs from "node:fs";
import sharp from "sharp";
import { renderPage } from "../../src/preview/render-page";
import { checked } from "../fixtures/pages";
import { overflow, violations } from "./support/axe";
import { DESKTOP, PHONE, theBrowser } from "./support/browser";
import { previewAssets } from "./support/preview-assets";

// The demo's look is in accessibility.test.ts. The second example comes from memory, which spares a build.

const DIR = "examples/academic";

async function picture(file: string) {
  const bytes = fs.readFileSync(`${DIR}/${file}`);
  const { width, height, format } = await sharp(bytes).metadata();
  return {
    url: `data:image/${format.replace("svg", "svg+xml")};base64,${bytes.toString("base64")}`,
    width,
    height,
  };
}

let site;
beforeAll(async () => (site = { content: await checked(DIR), assets: previewAssets(), picture }));

test.each(["/", "/schedule/", "/fees/", "/2027/speakers/marta/", "/2026/"])(
  "the academic example's %s passes axe on a light desktop and a dark phone",
  async (path) => {
    const page = await (await theBrowser()).newPage(DESKTOP);
    await page.setContent(await renderPage({ ...site, path, now: Date.parse("2027-03-01") }));
    const paper = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--paper"));
    const light = await paper();
    expect(await violations(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    // Without this, axe would meet the colours halfway through their change.
    await page.addStyleTag({ content: "*{transition:none!important}" });
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await paper()).not.toBe(light);
    expect(await violations(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
  },
);
