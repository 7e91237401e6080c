import {
  attributesOf,
  eventually,
  focused,
  hydrated,
  NO_SCRIPT,
  pageErrors,
  PHONE,
  servedSite,
  settled,
  textOf,
  textsOf,
} from "./support/browser";
import { filesIn, pagesIn, readIn } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const LINKS = ["Home", "Committee", "Speakers", "Schedule", "Ambassadors"];
const PATHS = ["/", "/committee/", "/speakers/", "/schedule/", "/ambassadors/"];

const bar = (page) => page.getByRole("navigation", { name: "Main" });
const barLook = (page) =>
  page.getByRole("banner").evaluate((header) => {
    const { backgroundColor, boxShadow } = getComputedStyle(header);
    return { backgroundColor, hasShadow: boxShadow !== "none" };
  });
const TRANSPARENT = { backgroundColor: "rgba(0, 0, 0, 0)", hasShadow: false };
const WHITE = { backgroundColor: "rgb(255, 255, 255)", hasShadow: true };

describe("the bar", () => {
  test("has the five links and no dropdown", async () => {
    const page = await shipped.open("/");
    const links = bar(page).getByRole("list").getByRole("link");
    expect(await textsOf(links)).toEqual(LINKS);
    expect(await attributesOf(links, "href")).toEqual(PATHS);
    expect(await bar(page).getByRole("button").count()).toBe(0);
  });

  test("is transparent at 10 px and white with a shadow at 11", async () => {
    const page = await shipped.open("/", { reducedMotion: "reduce" });
    expect(await barLook(page)).toEqual(TRANSPARENT);
    await page.evaluate(() => scrollTo(0, 11));
    await eventually(() => barLook(page), WHITE);
    await page.evaluate(() => scrollTo(0, 10));
    await eventually(() => barLook(page), TRANSPARENT);
  });

  test("stays at the top of the screen, and its links take the focus without moving the page", async () => {
    const page = await shipped.open("/");
    await page.evaluate(() => scrollTo(0, 1500));
    await bar(page).getByRole("link", { name: "Home" }).focus();
    await page.keyboard.press("Tab");
    await settled(page);
    expect([await page.evaluate(() => scrollY), (await bar(page).boundingBox()).y]).toEqual([1500, 0]);
  });

  test("is white after a reload halfway down", async () => {
    const page = await shipped.open("/");
    await page.evaluate(() => scrollTo(0, 1500));
    await settled(page);
    await page.reload();
    await hydrated(page);
    await eventually(() => barLook(page), WHITE);
    expect(await page.evaluate(() => scrollY)).toBe(1500);
  });

  test.each([
    ["Home", "/"],
    ["Schedule", "/schedule"],
  ])("marks %s, and no other link, at %s", async (label, path) => {
    const page = await shipped.open(path);
    const current = bar(page).getByRole("list").locator("[aria-current=page]");
    expect(await textsOf(current)).toEqual([label]);
    expect(await current.evaluate((link) => getComputedStyle(link).textDecorationLine)).toBe("underline");
  });

  test("marks a page of the edition at its address with the year too", async () => {
    const page = await demo.open("/2025/dates/", NO_SCRIPT);
    expect(await attributesOf(bar(page).locator("[aria-current=page]"), "href")).toContain("/dates/");
  });

  // Beside the search, the demo's seven links have room only on a wide screen.
  test.each([
    [1024, /^(?!.*Schedule).*Registration closed/],
    [1280, /Schedule.*Registration closed/],
  ])("stays one line high at %i px with Registration closed", async (width, text) => {
    const page = await demo.open("/", { now: "2026-01-01T00:00Z", viewport: { width, height: 700 } });
    expect(await textOf(bar(page))).toMatch(text);
    expect((await bar(page).boundingBox()).height).toBe(72);
    expect((await bar(page).getByText("Registration closed").first().boundingBox()).height).toBe(44);
  });
});

describe("the phone's menu", () => {
  async function openMenu(site = shipped) {
    const page = await site.open("/", PHONE);
    const button = page.getByRole("button", { name: "Menu" });
    const links = page.locator("#site-menu").getByRole("link");
    expect(await links.count()).toBe(0);
    await button.tap();
    await links.first().waitFor();
    return { page, button, links };
  }

  test("has the same links and Register Now", async () => {
    const { button, links } = await openMenu();
    expect(await textsOf(links)).toEqual([...LINKS, "Register Now"]);
    expect(await button.getAttribute("aria-expanded")).toBe("true");
    expect(await links.last().getAttribute("href")).toBe("https://example.org/register");
    expect(await links.last().getAttribute("target")).toBe("_blank");
  });

  test.each(["Speakers", "Home"])("closes when %s is chosen", async (name) => {
    const { page, links } = await openMenu();
    await Promise.all([page.waitForEvent("load"), links.filter({ hasText: name }).tap()]);
    await hydrated(page);
    expect(await links.count()).toBe(0);
  });

  test("closes on Escape and gives the focus back", async () => {
    const { page, links } = await openMenu();
    await links.first().focus();
    await page.keyboard.press("Escape");
    await eventually(() => links.count(), 0);
    expect(await focused(page)).toBe("Menu");
  });

  test("closes on a second tap", async () => {
    const { button, links } = await openMenu();
    await button.tap();
    await eventually(() => links.count(), 0);
  });

  test("opens a dropdown by touch", async () => {
    const { page } = await openMenu(demo);
    await page.getByRole("button", { name: "Archive" }).tap();
    await bar(page).getByRole("link", { name: "ICRCS 2023" }).tap();
    await page.waitForURL(demo.url("/2023/"));
    expect(await textOf(page.locator("h1"))).toBe("ICRCS 2023");
  });
});

describe("a dropdown", () => {
  const archive = (page) => bar(page).getByRole("link", { name: /ICRCS/ });

  test("opens by mouse and closes on a click elsewhere", async () => {
    const page = await demo.open("/");
    expect(await archive(page).count()).toBe(0);
    await page.getByRole("button", { name: "Archive" }).click();
    expect(await attributesOf(archive(page), "href")).toEqual(["/2024/", "/2023/", "/2022/"]);
    await page.locator("h1").click();
    await eventually(() => archive(page).count(), 0);
  });

  test("opens by keyboard, and closes on Escape and when the focus leaves", async () => {
    const page = await demo.open("/");
    await page.getByRole("button", { name: "Archive" }).press("Enter");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("ICRCS 2024");
    await page.keyboard.press("Escape");
    expect([await archive(page).count(), await focused(page)]).toEqual([0, "Archive"]);
    for (const key of ["Space", "Tab", "Tab", "Tab"]) await page.keyboard.press(key);
    expect(await focused(page)).toBe("ICRCS 2022");
    await page.keyboard.press("Tab");
    await eventually(() => archive(page).count(), 0);
  });
});

describe("the footer", () => {
  test("has its four blocks", async () => {
    const footer = (await shipped.open("/schedule/")).getByRole("contentinfo");
    expect(await footer.locator("h2").allTextContents()).toEqual([
      "ICAI 2025",
      "Quick Links",
      "Contact",
      "Follow Us",
    ]);
    const linksOf = (heading) => attributesOf(footer.locator(`h2:has-text("${heading}") ~ ul a`), "href");
    expect(await linksOf("ICAI 2025")).toEqual(["/2024/", "/2023/", "/2022/"]);
    expect(await linksOf("Quick Links")).toEqual(["/", "/committee/", "/speakers/", "/contact/"]);
    const placeholder = expect.stringMatching(/^https:\/\/example\.org\//);
    expect(await linksOf("Follow Us")).toEqual([placeholder, placeholder, expect.stringMatching(/^mailto:/)]);
    expect(await textOf(footer)).toMatch(/Registration Chair.*Ambassador Chair.*Dhaka, Bangladesh.*©.*ICRCS/);
  });

  test("has links of 44 px", async () => {
    const links = (await demo.open("/contact/")).getByRole("contentinfo").getByRole("link");
    const heights = await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().height));
    expect(Math.min(...heights)).toBe(44);
  });

  test("takes a heading from words.json as text, and gives a network its own mark", async () => {
    const footer = (await edge.open("/contact/")).getByRole("contentinfo");
    const marks = footer.locator('h2:text-is("Find us <b>here</b>") ~ ul svg');
    expect(await attributesOf(marks, "viewBox")).toEqual(["0 0 16 16", "0 0 24 24"]);
  });

  test("shows the visitor's year, even on an old build", async () => {
    const page = await shipped.open("/", { now: "2041-01-01T07:59:00Z" });
    const year = async () => /© (\d+)/.exec(await textOf(page.getByRole("contentinfo")))[1];
    expect(await year()).toBe("2040");
    await page.clock.setFixedTime(new Date("2041-01-01T08:00:00Z"));
    await eventually(year, "2041");
  });
});

describe("the error screen", () => {
  test("answers an unknown address, with a 404 and a way home", async () => {
    expect((await fetch(shipped.url("/no/such/page/"))).status).toBe(404);
    const page = await shipped.open("/no/such/page/");
    expect(await textOf(page.getByRole("main"))).toContain("Unexpected Application Error! 404 Not Found");
    await page.getByRole("link", { name: "Go to the home page" }).click();
    await page.waitForURL(shipped.url("/"));
    expect(pageErrors.splice(0).filter((error) => !error.includes("status of 404"))).toEqual([]);
  });

  test("offers the nearest page", async () => {
    const page = await demo.open("/2025/talks/dropped-long-ago/");
    await page.getByRole("link", { name: "Go to the nearest page, /schedule/" }).click();
    await page.waitForURL(demo.url("/schedule/"));
    expect(pageErrors.splice(0).filter((error) => !error.includes("status of 404"))).toEqual([]);
  });

  test("has its button on the first screen of the smallest phone", async () => {
    const page = await demo.open("/404.html", { viewport: { width: 320, height: 568 } });
    const { y, height } = await page.getByRole("link", { name: "Go to the home page" }).boundingBox();
    expect(y + height).toBeLessThan(568 - 100);
  });

  async function openWithBrokenData(field: string) {
    const page = await shipped.open("/contact/");
    await page.route("**/ambassadors/", async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace(`"${field}":[`, `"${field}":null,"was":[`),
      });
    });
    await bar(page).getByRole("link", { name: "Ambassadors" }).click();
    await page.getByRole("heading", { name: "Unexpected Application Error!" }).waitFor();
    expect(await textOf(page.getByRole("main"))).toMatch(/null/);
    return page;
  }

  test("catches a page that fails, and the next page works", async () => {
    const page = await openWithBrokenData("ambassadors");
    await bar(page).getByRole("link", { name: "Speakers" }).click();
    await page.getByRole("heading", { name: "Distinguished Speakers" }).waitFor();
    expect(pageErrors.splice(0)).not.toEqual([]);
  });

  test("catches a failure of the bar itself", async () => {
    const page = await openWithBrokenData("navigation");
    expect(await textsOf(page.getByRole("link"))).toEqual(["Go to the home page"]);
    expect(pageErrors.splice(0)).not.toEqual([]);
  });
});

test("the announcement is gone at the first paint once its last day has ended", async () => {
  const notes = async (now: string) =>
    (await edge.open("/contact/", { now, slowScripts: true })).getByRole("note").count();
  expect([await notes("2035-01-01T22:59Z"), await notes("2035-01-01T23:00Z")]).toEqual([1, 0]);
});

test("a site with news names its feed in the head of every page", () => {
  const feed =
    /<link rel="alternate" type="application\/atom\+xml" title="News of ICAI 2025" href="\/news.xml"/;
  expect(readIn(demo.root, "/2022/index.html")).toMatch(feed);
  expect(readIn(shipped.root, "/index.html")).not.toContain("atom+xml");
});

test("a site without `theme.dark` stays light on a dark device", async () => {
  const page = await shipped.open("/", { colorScheme: "dark", reducedMotion: "reduce" });
  await page.evaluate(() => scrollTo(0, 100));
  await eventually(() => barLook(page), WHITE);
});

test("no page asks a browser for what the oldest that we support cannot do", () => {
  for (const path of pagesIn(demo.root)) {
    const html = readIn(demo.root, `${path}index.html`);
    const css = [...html.matchAll(/<style[^>]*>([^<]*)| style="([^"]*)/g)].map(([text]) => text).join();
    expect(css).toContain("--ground:#");
    const tooNew = /color-mix|okl(ch|ab)|@container|\dcq[whib]|subgrid|@media[^{]*([<>]|and ?\(?not)/g;
    expect([path, css.match(tooNew)]).toEqual([path, null]);
  }
  for (const file of [
    ...filesIn(demo.root).filter((name) => /^\/[^/]+\.js$/.test(name)),
    "/schedule/index.html",
  ]) {
    const tooNew =
      /\(\?<[=!]|\.(toSorted|toReversed|toSpliced|withResolvers|canParse)\(|(Object|Map)\.groupBy/g;
    expect([file, readIn(demo.root, file).match(tooNew)]).toEqual([file, null]);
  }
});
