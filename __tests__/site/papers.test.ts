import { measureBytes } from "../../tools/bench/bytes";
import { PAPERS_PAGE_BUDGET } from "../../tools/bench/parts/large-edition";
import { eventually, focused, NO_SCRIPT, servedSite, textOf, textsOf, theBrowser } from "./support/browser";
import { MARKUP, PAPERS } from "./support/edge/congress";
import { filesHolding, readIn } from "./support/sites";

const demo = servedSite("demo");
const edge = servedSite("edge");

const titles = (page) => textsOf(page.locator(".paper:not([hidden]) > :first-child"));
const status = (page) => textOf(page.getByRole("status"));

test("papers stand by track, with their awards and abstracts, and say when they are on", async () => {
  const page = await demo.open("/papers/", NO_SCRIPT);
  expect(await textsOf(page.locator("main h2"))).toEqual([
    "Health",
    "Education and language",
    "Security and trust",
    "Climate and agriculture",
  ]);
  const paper = page.locator("#paper-12");
  await paper.getByText("Abstract").click();
  expect(await textOf(paper)).toMatch(
    /^Screening for .* Best paper 30 Aug, 10:00 UTC\+6 · Main Hall · .* Abstract We train/,
  );
  await paper.getByRole("link", { name: "Main Hall" }).click();
  await page.waitForURL(demo.url("/2025/talks/ai-in-the-clinic/"));
});

test("a search finds titles and authors, lives in the address, and can be cleared", async () => {
  const page = await demo.open("/papers/");
  await page.getByRole("searchbox").fill("  fore, RIVER");
  await eventually(() => status(page), "Found 1 paper");
  expect(await textsOf(page.locator("main h2"))).toEqual(["Climate and agriculture"]);
  expect(await textsOf(page.getByRole("navigation", { name: "Tracks" }).getByRole("link"))).toEqual([
    "Climate and agriculture",
  ]);

  await page.reload();
  expect(await page.getByRole("searchbox").inputValue()).toBe("fore, RIVER");
  expect(await titles(page)).toEqual(["Three Days’ Warning: River Forecasts from Sparse Gauges"]);

  await page.getByRole("searchbox").fill("monsoons");
  await eventually(
    () => textOf(page.locator(".papers")),
    "Found 0 papers No papers found matching your search criteria.",
  );
  await page.getByRole("button", { name: "Clear search" }).click();
  await eventually(() => status(page), "Found 14 papers");
  expect([await focused(page), page.url()]).toEqual([
    "Search papers by title or author",
    demo.url("/papers/"),
  ]);
});

describe("1,500 papers", () => {
  test("keep to their budget, and add nothing to any other page", async () => {
    expect((await measureBytes(await theBrowser(), edge.url("/2018/papers/"))).total).toBeLessThanOrEqual(
      PAPERS_PAGE_BUDGET,
    );
    expect(filesHolding(edge.root, PAPERS[1000].title)).toEqual([
      "/2018/papers/index.html",
      "/page-data/2018/papers/page-data.json",
    ]);
  });

  test("are all there without script, each a link away from its abstract", async () => {
    const page = await edge.open("/2018/papers/", NO_SCRIPT);
    expect(await page.locator(".paper").count()).toBe(1500);
    expect(await page.locator("#paper-rtl > a").textContent()).toBe("Cancelled: Withdrawn session");
    await page.goto(
      new URL(await page.locator("#paper-A_1 > a").last().getAttribute("href"), page.url()).href,
    );
    expect(await textOf(page.locator(".paper:target .rich-text"))).toBe(MARKUP);
  });

  test("keep the reader's place over a reload", async () => {
    const page = await edge.open("/2018/papers/");
    const paper = page.locator(".paper").nth(1200);
    await paper.evaluate((row) => row.scrollIntoView());
    await eventually(() => page.evaluate(() => history.state?.place?.[0] > 1190), true);
    const { y } = await paper.boundingBox();
    await page.reload();
    await eventually(async () => Math.abs((await paper.boundingBox()).y - y) < 2, true);
  });

  test("say that a search waits for the rest of the list", async () => {
    const html = readIn(edge.root, "/2018/papers/index.html");
    const firstPart = html.slice(0, html.lastIndexOf(PAPERS[100].title));
    const page = await edge.open("/2018/papers/", {
      slowScripts: true,
      before: (each) =>
        each.route("**/papers/", (route) => route.fulfill({ contentType: "text/html", body: firstPart })),
    });
    await page.getByRole("searchbox").fill("zoe");
    expect([await status(page), await page.locator(".paper").first().isVisible()]).toEqual([
      "Searching…",
      true,
    ]);
  });

  test("are searched without regard to accents or full stops, and an editor's text stays text", async () => {
    const page = await edge.open("/2018/papers/?q=zoe+munoz");
    expect(await titles(page)).toEqual([MARKUP]);
    await page.locator("input").fill("no such paper");
    await eventually(() => page.locator("[data-found]").textContent(), "Found 0 papers");
    await page.locator("input").fill("Md Example");
    await eventually(() => page.locator("[data-found]").textContent(), "Found 1 paper");
  });
});
