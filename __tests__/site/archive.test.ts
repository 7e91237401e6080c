import { attributesOf, hydrated, NO_SCRIPT, PHONE, servedSite, textOf, textsOf } from "./support/browser";

const demo = servedSite("demo");
const edge = servedSite("edge");

describe("a large past edition", () => {
  test("has a short page that leads to all the rest", async () => {
    const page = await edge.open("/2018/", PHONE);
    expect((await page.getByRole("main").boundingBox()).height).toBeLessThan(8 * PHONE.viewport.height);
    expect(await textOf(page.getByRole("main"))).toContain("Old Library");
    const links = await attributesOf(page.locator("main a"), "href");
    expect(links).toContain("https://example.org/proceedings");
    expect(
      links
        .filter((link) => link.startsWith("/"))
        .map((link) => link.replace(`${edge.pathPrefix}/2018/`, "")),
    ).toEqual([
      ...["committee/", "schedule/#day1", "schedule/#day2", "ambassadors/"],
      ...["papers/", "dates/", "fees/", "sponsors/"],
    ]);
  });

  test("still answers to #committee, and leads #day2 on to that day", async () => {
    const page = await edge.open("/2018/#committee");
    expect(await textOf(page.locator(":target h2"))).toBe("Organizing Committee");
    await page.goto(edge.url("/2014/"));
    await page.goto(edge.url("/2018/#day2"), { waitUntil: "commit" });
    await page.waitForURL(edge.url("/2018/schedule/#day2"));
    await hydrated(page);
    expect(await textOf(page.locator("#day2"))).toContain("Closing session");
    await page.goBack();
    expect(page.url()).toBe(edge.url("/2014/"));
  });

  test("has each day's anchor without script too", async () => {
    const page = await edge.open("/2018/#day2", NO_SCRIPT);
    expect(await textOf(page.locator(":target"))).toBe("Day 2 (2 May 2018) 1 session");
  });
});

test("a small past edition keeps its programme and its ambassadors on its page, and opens the day in the address", async () => {
  const page = await edge.open("/2014/#day2");
  expect(await textOf(page.locator("#programme"))).toContain("The only talk");
  expect(await textsOf(page.locator("#ambassadors h3"))).toEqual(["The only ambassador"]);
});

describe("a committee in groups", () => {
  test("has cards with links for the few, and a list for the many", async () => {
    const page = await demo.open("/committee/");
    expect(await textsOf(page.locator("main h2"))).toEqual(["Advisers", "Organizers", "Programme Committee"]);
    expect(await page.getByRole("link", { name: /^Website ?: Helga Specimen/ }).getAttribute("href")).toBe(
      "https://example.org/people/helga",
    );
    expect([
      await page.locator("main li.card").count(),
      await page.locator(".member-list li").count(),
    ]).toEqual([15, 36]);
  });

  test("of 600 takes under half the height of as many cards on a phone", async () => {
    const page = await edge.open("/2018/committee/", { ...PHONE, ...NO_SCRIPT });
    expect(await page.locator("main ul > li").count()).toBe(600);
    const card = await page.locator("main li.card").first().boundingBox();
    expect((await page.getByRole("main").boundingBox()).height / 600).toBeLessThan(card.height / 2);
  });
});

describe("sponsors", () => {
  test("stand in their tiers, in the order of the file, with smaller plates further down", async () => {
    const page = await demo.open("/sponsors/");
    expect(await textsOf(page.locator("main h2"))).toEqual(["Platinum", "Gold", "Community partners"]);
    const widths = await page
      .locator("main ul")
      .evaluateAll((tiers) =>
        tiers.map((tier) => [
          ...new Set([...tier.querySelectorAll(".logo-box")].map((plate) => plate.clientWidth)),
        ]),
      );
    expect(widths.map((sizes) => sizes.length)).toEqual([1, 1, 1]);
    expect(widths.flat()).toEqual([...new Set(widths.flat())].sort((a, b) => b - a));
  });

  test("a white logo gets a dark plate, and the others a white one in dark mode too", async () => {
    const plateOf = (page, name: string) =>
      page.getByAltText(name).evaluate((logo) => getComputedStyle(logo.parentElement).backgroundColor);
    expect(await plateOf(await edge.open("/2018/", NO_SCRIPT), "White Logo")).toBe("rgb(27, 23, 64)");
    expect(await plateOf(await demo.open("/", { colorScheme: "dark" }), "Placeholder Press")).toBe(
      "rgb(255, 255, 255)",
    );
  });
});

test("an empty day of a past edition announces nothing", async () => {
  const page = await edge.open("/2012/schedule/#day2");
  expect(await textOf(page.getByRole("tabpanel"))).toMatch(/No sessions are on record for this day\.$/);
});
