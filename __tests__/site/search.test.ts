import { overflow, violations } from "./support/axe";
import {
  attributesOf,
  eventually,
  focused,
  NO_SCRIPT,
  pageErrors,
  PHONE,
  servedSite,
  textOf,
  textsOf,
} from "./support/browser";
import { HOSTILE } from "./support/edge-content";
import { filesHolding, filesIn, readIn } from "./support/sites";

const demo = servedSite("demo");
const edge = servedSite("edge");
const shipped = servedSite("shipped");

const status = (page) => textOf(page.getByRole("status"));
const links = (page) => page.locator(".search-results a");
const offer = (page) => page.getByRole("link", { name: "Search the whole site" });

async function openResults(site, term: string, options?) {
  const page = await site.open(`/search/?q=${encodeURIComponent(term)}`, options);
  await links(page).first().waitFor();
  return page;
}

/** The text of the place that the address leads to, once it is on the screen and clear of the bar. */
async function readLanding(page) {
  const target = page.locator(":target");
  await eventually(
    () =>
      target.evaluate((place) => {
        const { top } = place.getBoundingClientRect();
        return top > 60 && top < innerHeight - 60;
      }),
    true,
  );
  return textOf(target);
}

test("by keyboard alone, one word leads from the bar to the opened question, and Back to the results", async () => {
  const page = await demo.open("/contact/");
  await page.getByRole("link", { name: "Search" }).press("Enter");
  await eventually(() => focused(page).catch(() => ""), "Search the whole site");
  await page.keyboard.type("VÍSA");
  await page.keyboard.press("Enter");
  await eventually(() => status(page), "Found 1 result");
  expect(page.url()).toBe(demo.url("/search/?q=V%C3%8DSA"));
  expect(await textsOf(page.locator(".search-results li"))).toEqual([
    expect.stringMatching(
      /^Can you write a letter for my visa\? Page 2025 Questions and answers Yes, once you/,
    ),
  ]);
  expect(await textsOf(page.locator("mark"))).toEqual(["visa"]);

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForURL(/faq/);
  expect(await readLanding(page)).toMatch(
    /^Can you write a letter for my visa\? Yes, once you have registered/,
  );
  await page.goBack();
  await eventually(() => status(page), "Found 1 result");
});

test("more results come ten at a time, the current edition's first, and a reload keeps them", async () => {
  const page = await openResults(demo, "chair");
  const more = page.getByRole("button", { name: "Show more results" });
  const total = Number(/\d+/.exec(await status(page)));
  for (let shown = 10; shown < total; shown += 10) {
    expect(await links(page).count()).toBe(shown);
    await more.click();
    await links(page).nth(shown).waitFor();
    expect(await focused(page)).toBe(await links(page).nth(shown).textContent());
  }
  expect(await more.isVisible()).toBe(false);
  await page.reload();
  await eventually(() => links(page).count(), total);
  const isPast = (await textsOf(page.locator(".search-labels"))).map((label) =>
    Number(/202[234]/.test(label)),
  );
  expect(isPast.join("")).toMatch(/^0+1+$/);
});

test.each([2025, 2023])("on a phone, a committee member of %d is found on their card", async (year) => {
  const { name } = JSON.parse(readIn("examples/demo", `${year}/committee.json`)).at(-1);
  const page = await openResults(demo, name, PHONE);
  await page
    .locator(".search-results li", { hasText: `Committee ${year}` })
    .getByRole("link")
    .first()
    .click();
  await page.waitForURL(/#member:/);
  expect(await readLanding(page)).toContain(name);
});

test("under a sub-path, an ambassador of a later page is found on their card", async () => {
  const page = await openResults(edge, "person 151");
  await links(page).first().click();
  await eventually(() => textsOf(page.locator(".ambassador-cards li")), ["A-151 Person 151 Rare Institute"]);
});

test("an editor's markup stays text in the results, and so does a visitor's", async () => {
  const page = await openResults(edge, "onerror alert");
  expect(await links(page).allTextContents()).toContain(HOSTILE);
  await page.getByRole("searchbox").fill("<b>walrus</b>");
  await page.getByText("Nothing matches “<b>walrus</b>”.").waitFor();
  expect(await page.locator("main img, main script").count()).toBe(0);
});

test("the phone's menu and the 404 page lead to the search", async () => {
  const page = await demo.open("/404/", PHONE);
  expect(await attributesOf(offer(page), "href")).toEqual(["/search/"]);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Search", exact: true }).click();
  await page.waitForURL(demo.url("/search/"));
});

test.each(["/schedule/", "/papers/"])(
  "%s offers the search only when its own box finds nothing",
  async (path) => {
    const page = await demo.open(`${path}?q=the`);
    await page.getByText(/Found [1-9]/).waitFor();
    expect(await offer(page).count()).toBe(0);
    await page.getByRole("searchbox").fill("visa");
    await offer(page).click();
    await page.waitForURL(demo.url("/search/?q=visa"));
  },
);

test("a search that cannot load says so, and can be tried again", async () => {
  const page = await demo.open("/search/?q=visa", {
    before: (opening) => opening.route("**/search/**/*.json", (route) => route.abort()),
  });
  await eventually(() => status(page), "The search could not be loaded. Check your connection.");
  expect(await violations(page)).toEqual([]);
  pageErrors.length = 0;
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await eventually(() => status(page), "Found 1 result");
});

test("a request that stalls is made again", async () => {
  const page = await demo.open("/search/", { before: (opening) => opening.clock.install() });
  await page.route("**/terms-*.json", () => undefined, { times: 1 });
  const stalled = page.waitForRequest(/terms-/);
  await page.getByRole("searchbox").fill("visa");
  await stalled;
  await page.clock.fastForward(10_000);
  await eventually(() => status(page), "Found 1 result");
});

test("the keyboard keeps its place when late results replace those that it is in", async () => {
  const page = await openResults(demo, "visa");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.json", (route) => held.then(() => route.continue()));
  await page.getByRole("searchbox").fill("chair");
  await page.keyboard.press("ArrowDown");
  release();
  await links(page).nth(1).waitFor();
  expect(await focused(page)).toBe(await links(page).first().textContent());
});

test("on a phone, Enter puts the keyboard away, and a sponsor is found on its card", async () => {
  const page = await demo.open("/search/", { ...PHONE, isMobile: true });
  await page.getByRole("searchbox").fill("specimen bank 2025");
  await page.keyboard.press("Enter");
  expect(await page.locator("input:focus").count()).toBe(0);
  await links(page).first().click();
  await page.waitForURL(/#sponsor:/);
  expect(await readLanding(page)).toMatch(/^Specimen Bank/);
});

test("a slow answer to an earlier term does not replace the later one's", async () => {
  const page = await openResults(demo, "visa");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/records-*.json", (route) => held.then(() => route.continue()));
  await page.getByRole("searchbox").fill("chair");
  await eventually(() => status(page), "Searching…");
  await page.getByRole("searchbox").fill("visa");
  await eventually(() => status(page), "Found 1 result");
  release();
  await page.waitForTimeout(500);
  expect(await status(page)).toBe("Found 1 result");
});

test("without JavaScript the page says why it cannot search", async () => {
  const page = await demo.open("/search/?q=visa", NO_SCRIPT);
  expect(await textOf(page.locator(".site-search"))).toBe(
    "The search needs JavaScript, which is off. The menu leads to every part of the site.",
  );
});

test.each(["light", "dark"] as const)(
  "the results are accessible on a narrow %s screen",
  async (colorScheme) => {
    const page = await openResults(demo, "learning", { viewport: { width: 320, height: 600 }, colorScheme });
    expect(await violations(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
  },
);

test("a site without the setting has no search page, index, link or words", () => {
  expect(filesIn(shipped.root).filter((file) => file.startsWith("/search"))).toEqual([]);
  expect(filesHolding(shipped.root, "Search the whole site")).toEqual([]);
  expect(filesHolding(demo.root, "Search the whole site")).toContain("/404.html");
});
