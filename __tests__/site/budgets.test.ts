import { measureBytes } from "../../tools/bench/bytes";
import { BUDGETS, getScriptBudget } from "../../tools/bench/targets";
import { eventually, servedSite, theBrowser } from "./support/browser";
import { pagesIn, readIn } from "./support/sites";

const demo = servedSite("demo");

const bytesOf = async (path: string) => measureBytes(await theBrowser(), demo.url(path));
const htmlOf = (path: string) => readIn(demo.root, `${path}index.html`);
const scriptsOf = (path: string) => /data-loader="([^"]*)"/.exec(htmlOf(path))[1].split(" ").filter(Boolean);

// One page for each set of scripts and each budget, so a new kind of page joins by itself.
const kinds = new Map(
  pagesIn(demo.root).map((path) => [`${scriptsOf(path)} ${getScriptBudget(htmlOf(path))}`, path]),
);

test.each([...kinds.values()])("%s keeps to its budget of script", async (path) => {
  const { script, urls } = await bytesOf(path);
  expect(urls).toEqual(expect.arrayContaining(scriptsOf(path).map(demo.url)));
  expect(script).toBeLessThanOrEqual(getScriptBudget(htmlOf(path)));
});

// The schedule misses its budget, as docs/performance.md says and the benchmark shows. This stops it from growing further.
const KNOWN_EXCESS = 3_000;

test("all that the schedule needs is no further over its budget than is known", async () => {
  expect((await bytesOf("/schedule/")).total).toBeLessThanOrEqual(BUDGETS.schedulePage + KNOWN_EXCESS);
});

test.each([
  "/sponsors/",
  "/committee/",
  "/speakers/",
  "/contact/",
  "/news/",
  "/2025/news/programme/",
  "/calls/",
  "/papers/",
])("%s loads no React, and keeps to its budget before its photos", async (path) => {
  const { script, total, images } = await bytesOf(path);
  expect(script).toBe(0);
  expect(total - images).toBeLessThanOrEqual(BUDGETS.pageWithoutReact);
});

test.each([
  ["/", ".hero-title"],
  ["/calls/", ".callout"],
  ["/committee/", ".member-list"],
  ["/papers/", ".paper-rows"],
  ["/ambassadors/", ".ambassador-cards"],
  ["/2025/rooms/studio/", ".room-screen"],
])("%s gets the rules for %s, and the schedule does not", (path, selector) => {
  expect([path, "/schedule/"].map((each) => htmlOf(each).includes(selector))).toEqual([true, false]);
});

test("the maths font is fetched only when a formula that needs it is shown", async () => {
  const fonts: string[] = [];
  const page = await demo.open("/papers/", {
    before: async (opening) =>
      opening.on("request", (request) => fonts.push(...(request.url().match(/maths-.*woff2/) ?? []))),
  });
  expect(fonts).toEqual([]);
  await page.locator("details:has(msqrt) summary").first().click();
  const readStatus = () =>
    page.evaluate(() => [...document.fonts].find(({ family }) => family.includes("Site Maths")).status);
  await eventually(readStatus, "loaded");
});

test("a page asks for no other page, and for no data, until a link is pointed at", async () => {
  const { urls } = await measureBytes(await theBrowser(), demo.url("/"), { scroll: true });
  const paths = urls.map((url) => new URL(url).pathname);
  expect(paths.filter((path) => /(\/|\.json)$/.test(path))).toEqual(["/", "/page-data/app-data.json"]);
});
