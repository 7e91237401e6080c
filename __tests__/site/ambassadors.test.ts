import { eventually, focused, hydrated, servedSite, textOf, textsOf } from "./support/browser";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const EMPTY = "No ambassadors found matching your search criteria.";

const box = (page) => page.getByRole("searchbox");
const count = (page) => textOf(page.getByRole("status"));
const names = (page) => textsOf(page.locator("[role=group] li :is(h2, h3)"));
const button = (page, name) => page.getByRole("button", { name });
const pageLabel = (page) => textOf(page.getByText(/^Page \d+ of \d+$/));
const paging = async (page) => ({
  cards: (await names(page)).length,
  label: await pageLabel(page),
  previous: await button(page, "Previous").isEnabled(),
  next: await button(page, "Next").isEnabled(),
});

describe("paging", () => {
  test("with none: the empty message and no pages", async () => {
    const page = await shipped.open("/ambassadors");
    expect(await textOf(page.getByRole("main"))).toContain(`Found 0 ambassadors ${EMPTY}`);
    expect(await pageLabel(page)).toBe("");
    expect(await box(page).count()).toBe(1);
  });

  test.each([
    ["/2020/", 1, "Found 1 ambassador"],
    ["/2021/", 50, "Found 50 ambassadors"],
  ])("%s has %i, on one page", async (path, cards, found) => {
    const page = await edge.open(path);
    expect(await count(page)).toBe(found);
    expect(await paging(page)).toEqual({ cards, label: "Page 1 of 1", previous: false, next: false });
  });

  test("51 make two pages, and turning one moves the focus to it", async () => {
    const page = await edge.open("/ambassadors/");
    expect(await paging(page)).toEqual({ cards: 50, label: "Page 1 of 2", previous: false, next: true });
    await button(page, "Next").click();
    expect(await paging(page)).toEqual({ cards: 1, label: "Page 2 of 2", previous: true, next: false });
    expect(await names(page)).toEqual(["Person 151"]);
    expect(await focused(page)).toBe("Ambassadors, page 2 of 2");
    await button(page, "Previous").click();
    expect(await pageLabel(page)).toBe("Page 1 of 2");
  });
});

describe("the search", () => {
  test("finds by name, university and id, and takes no term for a pattern", async () => {
    const page = await edge.open("/ambassadors/");
    for (const [term, ...found] of [
      ["zoe MUNOZ", "Zoë Muñoz"],
      ["  rare inst ", "Person 151"],
      ["a-120", "Person 120"],
      ["কালি", "কালি নমুনা"],
      ["(a.*b) [", "C++ (a.*b) [x]"],
      ["P.rson"],
    ]) {
      await box(page).fill(term);
      await eventually(() => names(page), found);
      expect(await count(page)).toBe(found.length ? "Found 1 ambassador" : "Found 0 ambassadors");
      expect(await page.getByText(EMPTY).count()).toBe(1 - found.length);
    }
  });

  test("finds a name without its full stop, and an Arabic name runs from the right", async () => {
    const page = await edge.open("/2015/");
    const directions = page
      .locator("[role=group] li h3")
      .evaluateAll((all) => all.map((name) => getComputedStyle(name).direction));
    expect(await directions).toEqual(["ltr", "rtl"]);
    await box(page).fill("Md Example");
    await eventually(() => names(page), ["Md. Example"]);
  });

  test("waits 300 ms after the last key", async () => {
    const page = await edge.open("/ambassadors/", { before: (each) => each.clock.install({ time: 0 }) });
    await page.clock.pauseAt(3_600_000);
    await box(page).press("z");
    await page.clock.runFor(299);
    await box(page).press("o");
    await page.clock.runFor(299);
    expect(await count(page)).toBe("Found 51 ambassadors");
    await page.clock.runFor(1);
    await eventually(() => count(page), "Found 1 ambassador");
  });

  test("a new term goes back to page 1", async () => {
    const page = await demo.open("/ambassadors/?page=2");
    expect(await pageLabel(page)).toBe("Page 2 of 3");
    await box(page).fill("amb-");
    await eventually(() => pageLabel(page), "Page 1 of 3");
  });

  test("the clear button shows only with text, empties the box and brings everyone back", async () => {
    const page = await edge.open("/ambassadors/");
    expect(await button(page, "Clear search").count()).toBe(0);
    await box(page).fill("rare");
    await eventually(() => count(page), "Found 1 ambassador");
    await button(page, "Clear search").click();
    expect(await box(page).inputValue()).toBe("");
    expect(await focused(page)).toMatch(/^Search ambassadors/);
    await eventually(() => count(page), "Found 51 ambassadors");
    expect(await button(page, "Clear search").count()).toBe(0);
  });
});

describe("the address", () => {
  test.each(["100%", "a#b?c&d", "//a/../b.html", "কালি"])(
    "carries the term %p through a reload",
    async (term) => {
      const page = await edge.open("/ambassadors/");
      await box(page).fill(term);
      await page.waitForURL(/q=/);
      await page.reload();
      await hydrated(page);
      expect(await box(page).inputValue()).toBe(term);
    },
  );

  test("holds the term and the page through a reload and Back", async () => {
    const page = await edge.open("/ambassadors/");
    await box(page).fill("a-1");
    await page.waitForURL(edge.url("/ambassadors/?q=a-1"));
    await button(page, "Next").click();
    expect(page.url()).toBe(edge.url("/ambassadors/?q=a-1&page=2"));
    await page.reload();
    await hydrated(page);
    expect([await box(page).inputValue(), await pageLabel(page)]).toEqual(["a-1", "Page 2 of 2"]);
    await page.goBack();
    await eventually(() => pageLabel(page), "Page 1 of 2");
    expect(await box(page).inputValue()).toBe("a-1");
  });

  test.each([
    ["99", "Page 2 of 2", "?page=2"],
    ["-3", "Page 1 of 2", ""],
    ["two", "Page 1 of 2", ""],
  ])("page=%s is brought into range", async (wanted, label, search) => {
    const page = await edge.open(`/ambassadors?page=${wanted}`);
    expect(await pageLabel(page)).toBe(label);
    expect(new URL(page.url()).search).toBe(search);
  });
});

test("a name in another order finds nobody, and is offered as a close match", async () => {
  const page = await demo.open("/ambassadors/?q=munoz,+jose");
  expect(await textOf(page.getByRole("status"))).toBe("Found 0 ambassadors");
  expect(await textOf(page.locator(".list-page"))).toMatch(
    /^No ambassadors found matching your search criteria. Close matches.* José Muñoz/,
  );
});
