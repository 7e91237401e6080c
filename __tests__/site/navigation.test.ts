import { eventually, hydrated, pageErrors, PHONE, servedSite, settled, textOf } from "./support/browser";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

/** Follows a link without scrolling to it first. */
async function follow(page, path: string) {
  await page.locator(`a[href="${path}"]`).first().dispatchEvent("click");
  await page.waitForURL((url) => url.pathname === path);
  await hydrated(page);
}

describe("Back", () => {
  test("returns to the place just left, not to that of an earlier visit to the page", async () => {
    const page = await shipped.open("/", PHONE);
    for (const [top, next] of [
      [900, "/2023/"],
      [300, "/2022/"],
      [500, "/2023/"],
      [1100, "/committee/"],
    ] as const) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await settled(page);
      await follow(page, next);
      expect(await scrollOf(page)).toBe(0);
    }
    for (const top of [1100, 500, 300, 900]) {
      await page.goBack();
      await hydrated(page);
      await eventually(() => scrollOf(page), top);
    }
  });

  test("finds the phone's menu closed", async () => {
    const page = await shipped.open("/", PHONE);
    await page.evaluate(() => (location.hash = "about"));
    await page.getByRole("button", { name: "Menu" }).tap();
    expect(await page.locator("#site-menu").isVisible()).toBe(true);
    await page.goBack();
    await eventually(() => page.locator("#site-menu").isVisible(), false);
  });

  test("turns back a page of ambassadors while offline", async () => {
    const page = await demo.open("/ambassadors/?page=2");
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByRole("button", { name: "Previous" }).click();
    const failed: string[] = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    await page.context().setOffline(true);
    for (const shown of ["Page 3 of 3", "Page 2 of 3"]) {
      await page.goBack();
      await eventually(() => textOf(page.getByText(/^Page \d/)), shown);
    }
    // The browser asks for the tab's icon again whenever the address changes.
    expect(failed.filter((url) => !url.includes("icon"))).toEqual([]);
    await page.close();
    expect(pageErrors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);
  });
});

test("on a slow link, the second of two taps wins", async () => {
  const page = await shipped.open("/");
  await page.route("**/committee/", () => undefined);
  await page.evaluate(() => {
    const tap = (path: string) => document.querySelector<HTMLElement>(`a[href="${path}"]`).click();
    tap("/committee/");
    setTimeout(tap, 100, "/speakers/");
  });
  await page.waitForURL(shipped.url("/speakers/"));
});

test("a page is fetched ahead only once the mouse rests on its link", async () => {
  const asked: string[] = [];
  const page = await edge.open("/", {
    before: async (each) => each.on("request", (request) => asked.push(request.url())),
  });
  const pages = () => [...new Set(asked.filter((url) => url.endsWith("/")))];
  expect(pages()).toEqual([edge.url("/")]);
  await page.getByRole("banner").getByRole("link", { name: "Speakers" }).hover();
  await eventually(pages, [edge.url("/"), edge.url("/speakers/")]);
});

test("Gatsby's own navigate() loads a document too", async () => {
  const page = await edge.open("/");
  await Promise.all([page.waitForEvent("load"), page.evaluate(`___navigate("${edge.pathPrefix}/contact/")`)]);
  expect(await textOf(page.locator("h1"))).toBe("Contact");
});

test("a picture that hangs does not keep the page from coming alive", async () => {
  const page = await shipped.open("/contact/");
  await page.route("**/static/photos/**", () => undefined);
  await page.goto(shipped.url("/2024/"), { waitUntil: "commit" });
  await hydrated(page);
  expect(await page.evaluate(() => document.readyState)).toBe("interactive");
});

describe("an odd address", () => {
  test.each(["/committee//", "/committee/index.html", "/committee/?100%#100%"])(
    "%s is the page",
    async (path) => {
      const page = await edge.open(path);
      expect(await textOf(page.locator("h1"))).toBe("Organizing Committee");
      expect(await textOf(page.getByRole("banner").locator("[aria-current]"))).toBe("Committee");
    },
  );

  test.each(["/100%", "/a//b/:path/*", "/%E0%A6"])("%s is our error screen", async (path) => {
    const page = await edge.open(path);
    expect(await textOf(page.getByRole("main"))).toContain("Unexpected Application Error! 404 Not Found");
    expect(pageErrors.splice(0).filter((error) => !/status of 40[04]/.test(error))).toEqual([]);
  });
});

test.each([360, 1440])(
  "Back and a reload return to the same talk of a very long day, at %i px",
  async (width) => {
    const page = await edge.open("/2012/schedule/", { viewport: { width, height: 800 } });
    const link = page.getByRole("link", { name: /^Talk 55 / });
    // The first scroll goes by guessed heights.
    for (let scrolls = 0; scrolls < 2; scrolls++) {
      await page
        .locator('a[href$="/long-55/"]')
        .evaluate((each) => each.scrollIntoView({ block: "center", inline: "center" }));
      await settled(page);
    }
    const place = async () => Object.values(await link.boundingBox()).map((pixels) => Math.round(pixels / 4));
    const left = await place();
    const { x, y } = await link.boundingBox();
    await page.mouse.click(x + 8, y + 8);
    await page.waitForURL("**/long-55/");
    for (const step of [() => page.goBack(), () => page.reload()]) {
      await step();
      await hydrated(page);
      await eventually(place, left);
    }
  },
);
