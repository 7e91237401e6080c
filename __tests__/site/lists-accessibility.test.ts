import { overflow, violations } from "./support/axe";
import { PHONE, servedSite } from "./support/browser";

const sites = { demo: servedSite("demo"), edge: servedSite("edge") };

test.each([
  ["demo", "/dates/"],
  ["demo", "/fees/"],
  ["demo", "/papers/"],
  ["demo", "/2025/papers/12/"],
  ["edge", "/2018/"],
  ["edge", "/2025/rooms/"],
  ["edge", "/2025/rooms/hall/"],
])("%s %s passes axe on a light desktop and a dark phone", async (site, path) => {
  const page = await sites[site].open(path, { now: "2025-07-20T00:00Z", reducedMotion: "reduce" });
  expect(await violations(page)).toEqual([]);
  await page.setViewportSize(PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations(page)).toEqual([]);
});

test.each(["", "dates/", "fees/", "sponsors/", "committee/", "papers/?q=donau"])(
  "far too much, with words that cannot break, never scrolls /2018/%s sideways",
  async (path) => {
    const page = await sites.edge.open(`/2018/${path}`);
    for (const width of [320, 768, 1024]) {
      await page.setViewportSize({ width, height: 600 });
      expect([width, await overflow(page)]).toEqual([width, 0]);
    }
  },
);
