import { setTimeout as sleep } from "node:timers/promises";
import { serveSite, type SiteServer } from "../../src/host/server";
import { keptFolder } from "../site/support/sites";
import type { Driver } from "./support/driver";
import { firefox } from "./support/firefox";
import { webkit } from "./support/webkit";

const LIVE = "?now=2025-08-30T10:15";

let site: SiteServer;
beforeAll(async () => (site = await serveSite({ root: keptFolder("demo") })));
afterAll(() => site.close());

describe.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("in %s", (_, launch) => {
  let browser: Driver;
  beforeAll(async () => (browser = await launch()));
  afterAll(() => browser?.close());

  /** Waits until an expression has a value, through any page load on the way. */
  async function see(expression: string, expected: unknown) {
    for (const end = Date.now() + 20_000; ; await sleep(100)) {
      try {
        return expect(await browser.read(expression)).toEqual(expected);
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }
  const shown = (selector: string) =>
    `[...document.querySelectorAll(${JSON.stringify(selector)})].filter((each) => each.getClientRects().length)`;
  const seeTexts = (selector: string, texts: unknown) =>
    see(`${shown(selector)}.map((each) => each.textContent)`, texts);
  const arrive = (path: string) =>
    see(`[location.pathname, "hydrated" in document.documentElement.dataset]`, [path, true]);
  const back = () => browser.read("void setTimeout(() => history.back())");

  async function open(address: string, width = 1280) {
    await browser.open(site.url + address, { width, height: 800 });
    await arrive(address.replace(/[?#].*/, ""));
  }

  test("Join live shows in the site's own colours", async () => {
    await open(`/${LIVE}`);
    const join = `${shown("main a")}.find((link) => link.textContent.includes("Join live"))`;
    await see(`[getComputedStyle(${join}).color, getComputedStyle(${join}).backgroundColor, ${join}.host]`, [
      "rgb(6, 41, 45)",
      "rgb(148, 226, 217)",
      "example.org",
    ]);
  });

  test("from the schedule's second day to a talk, and Back to the same day and place", async () => {
    await open("/");
    await browser.click('header a[href="/schedule/"]');
    await arrive("/schedule/");
    await browser.click("#day2-tab");
    const talk = `${shown('#day2 a[href*="/talks/"]')}.at(-1)`;
    await see(`Boolean(${talk})`, true);
    const [path, place] = (await browser.read(
      `(${talk}.scrollIntoView({ block: "center" }), [${talk}.pathname, Math.round(scrollY)])`,
    )) as [string, number];
    expect(place).toBeGreaterThan(100);
    await browser.click(`#day2 a[href="${path}"]`);
    await arrive(path);
    await back();
    await arrive("/schedule/");
    await see(`[document.querySelector("[aria-selected=true]").id, Math.round(scrollY)]`, [
      "day2-tab",
      place,
    ]);
  });

  test("the phone's menu leads to the archive, and is closed after Back", async () => {
    await open("/contact/", 500);
    await browser.click("[aria-controls=site-menu]");
    await browser.click("#site-menu li:last-child > div > button");
    await browser.click('#site-menu a[href="/2023/"]');
    await arrive("/2023/");
    await back();
    await arrive("/contact/");
    await seeTexts("#site-menu", []);
  });

  test("the ambassadors are paged, paged Back and searched", async () => {
    const label = "main nav p";
    await open("/ambassadors/");
    await browser.click("main nav button:last-child");
    await seeTexts(label, ["Page 2 of 3"]);
    await back();
    await seeTexts(label, ["Page 1 of 3"]);
    await browser.type("input[type=search]", "jose munoz");
    await seeTexts("[role=status]", ["Found 1 ambassador"]);
  });

  test("a photo opens large, and Back closes it at the photo seen last", async () => {
    await open("/2024/");
    await browser.click("main figure a");
    await see(
      `${shown("dialog img[data-main-image]")}.map((img) => img.naturalWidth > 0 && img.width > 600)`,
      [true],
    );
    await browser.click('[aria-label="Previous photo"]');
    await back();
    await see(`[${shown("dialog")}.length, document.activeElement === ${shown("main figure a")}.at(-1)]`, [
      0,
      true,
    ]);
  });

  test.each(["/", "/schedule/", "/speakers/", "/2024/"])(
    "%s never scrolls sideways when narrow",
    async (path) => {
      await open(path + LIVE, 500);
      await see("document.documentElement.scrollWidth <= innerWidth", true);
    },
  );

  test("an address that cannot be decoded gets our error screen", async () => {
    await open("/100%");
    await seeTexts("h1", ["Unexpected Application Error!"]);
  });
});
