import { overflow, violations } from "./support/axe";
import { DESKTOP, focused, hydrated, PHONE, servedSite, textOf } from "./support/browser";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const DURING = "2025-08-30T04:15Z";
const KINDS_OF_PAGE = [
  ...["/", "/schedule/", "/ambassadors/", "/2024/", "/404.html"].map((path) => [shipped, path] as const),
  ...["/", "/committee/", "/speakers/", "/schedule/", "/ambassadors/", "/gallery/", "/contact/"].map(
    (path) => [demo, path] as const,
  ),
  ...["/2025/talks/ai-in-the-clinic/", "/2025/talks/robots-that-fold/", "/2025/speakers/kenji-specimen/"].map(
    (path) => [demo, path] as const,
  ),
  ...["/calls/", "/faq/", "/news/", "/2025/news/programme/"].map((path) => [demo, path] as const),
  ...[
    "/2017/calls/",
    "/committee/",
    "/speakers/",
    "/schedule/",
    "/ambassadors/",
    "/2021/",
    "/2025/talks/parallel/",
    "/2025/speakers/long/",
  ].map((path) => [edge, path] as const),
].map(([site, path]) => ({ site, path }));

test.each(KINDS_OF_PAGE)(
  "$site.name $path has one h1, passes axe on a light desktop and a dark phone, and never scrolls sideways",
  async ({ site, path }) => {
    const page = await site.open(path, { now: DURING, reducedMotion: "reduce" });
    expect(await page.locator("h1").count()).toBe(1);
    expect(await violations(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    await page.emulateMedia({ colorScheme: "dark" });
    const isDark = await page.evaluate(
      () => getComputedStyle(document.documentElement).colorScheme === "dark",
    );
    expect(isDark).toBe(site !== shipped);
    expect(await violations(page)).toEqual([]);
    // 640 px is a laptop's window at 200% zoom.
    for (const width of [320, 640, 768, 1024]) {
      await page.setViewportSize({ width, height: 480 });
      expect([width, await overflow(page)]).toEqual([width, 0]);
    }
  },
);

test("axe finds nothing with the phone's menu or a dropdown open", async () => {
  const phone = await demo.open("/", { ...PHONE, now: DURING });
  await phone.getByRole("button", { name: "Menu" }).click();
  await phone.getByRole("button", { name: "Archive" }).click();
  expect(await violations(phone)).toEqual([]);
  const desktop = await demo.open("/2024/");
  await desktop.getByRole("button", { name: "Archive" }).click();
  expect(await violations(desktop)).toEqual([]);
});

test.each([PHONE, DESKTOP])(
  "axe finds nothing with the photo dialog open at $viewport.width px",
  async (device) => {
    const page = await shipped.open("/2024/", device);
    await page.locator("#gallery a").first().click();
    await page.getByRole("dialog").getByRole("img").waitFor();
    expect(await violations(page)).toEqual([]);
  },
);

describe("by keyboard alone", () => {
  async function tabTo(page, name: RegExp) {
    for (
      let presses = 0;
      !name.test(await focused(page)) ||
      (await page.evaluate(() => document.activeElement === document.body));
      presses++
    ) {
      if (presses > 80) throw new Error(`Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
  }

  test("the first stop skips to the content", async () => {
    const page = await shipped.open("/");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Skip to content");
    expect(
      (await page.getByRole("link", { name: "Skip to content" }).boundingBox()).height,
    ).toBeGreaterThanOrEqual(44);
    await page.keyboard.press("Enter");
    expect(await focused(page)).toBe("main");
  });

  test("a visitor goes from home to a speaker and on to the archive", async () => {
    const page = await demo.open("/");
    for (const [link, heading] of [
      [/^Schedule$/, "Program Schedule"],
      [/^AI That Speaks Bangla$/, "AI That Speaks Bangla"],
      [/^Anika Example$/, "Anika Example"],
      [/^Contact$/, "Contact"],
    ] as const) {
      await tabTo(page, link);
      await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
      await hydrated(page);
      expect(await textOf(page.locator("h1"))).toBe(heading);
    }
    await tabTo(page, /^ICRCS 2022$/);
    await page.keyboard.press("Enter");
    await page.waitForURL(demo.url("/2022/"));
    await hydrated(page);
  });

  test.each(["/", "/schedule/", "/2024/"])(
    "every stop on %s shows its focus, clear of the bar and the join button",
    async (path) => {
      for (const device of [PHONE, DESKTOP]) {
        const page = await demo.open(path, { ...device, now: DURING });
        const faults = [];
        let stops = 0;
        for (; stops < 200; stops++) {
          await page.keyboard.press("Tab");
          const stop = await page.evaluate(() => {
            const element = document.activeElement;
            if (element === document.body) return undefined;
            const { left, right, top, bottom } = element.getClientRects()[0];
            const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
            const uncovered = element.contains(document.elementFromPoint((left + right) / 2, middle));
            return {
              html: element.outerHTML.slice(0, 120),
              shows: uncovered && getComputedStyle(element).outlineStyle === "solid",
            };
          });
          if (!stop) break;
          if (!stop.shows) faults.push(stop.html);
        }
        expect(faults).toEqual([]);
        expect(stops).toBeGreaterThan(15);
        expect(stops).toBeLessThan(200);
      }
    },
  );
});
