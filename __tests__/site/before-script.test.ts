import {
  attributesOf,
  eventually,
  letScriptsIn,
  NO_SCRIPT,
  pageErrors,
  PHONE,
  servedSite,
  textOf,
  textsOf,
} from "./support/browser";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const shownDays = (page) => attributesOf(page.locator("#day1, #day2").filter({ visible: true }), "id");

describe("when JavaScript is unavailable", () => {
  test("a phone's bar shows every link, those of dropdowns too, on the dark ground", async () => {
    const page = await demo.open("/", { ...PHONE, ...NO_SCRIPT });
    const header = page.getByRole("banner");
    const paths = await attributesOf(header.getByRole("link").filter({ visible: true }), "href");
    expect(paths).toEqual(
      expect.arrayContaining(["/committee/", "/speakers/", "/schedule/", "/ambassadors/", "/2022/"]),
    );
    expect(
      await header.evaluate((bar) => [getComputedStyle(bar).position, getComputedStyle(bar).backgroundColor]),
    ).toEqual(["static", "rgb(6, 41, 45)"]);
  });

  test("a dropdown opens on the focus", async () => {
    const page = await demo.open("/", NO_SCRIPT);
    await page.getByRole("button", { name: "Archive" }).focus();
    expect(await page.getByRole("banner").getByRole("link", { name: /ICRCS/ }).count()).toBe(3);
  });

  test("every day of the schedule can be read", async () => {
    expect(await shownDays(await demo.open("/schedule/", NO_SCRIPT))).toEqual(["day1", "day2"]);
  });

  test("Register Now works", async () => {
    const links = (await shipped.open("/", NO_SCRIPT)).getByRole("link", { name: "Register Now" });
    expect(await attributesOf(links, "href")).toEqual(Array(3).fill("https://example.org/register"));
  });
});

test.each([
  ["is off", NO_SCRIPT],
  ["fails to load", { slowScripts: true, before: (page) => page.route("**/*.js", (route) => route.abort()) }],
])(
  "when script %s, every ambassador can be reached and the search says that it cannot run",
  async (_, options) => {
    const page = await edge.open("/ambassadors/?q=rare", options);
    await page.getByText("The search needs JavaScript").waitFor();
    expect(await page.getByRole("searchbox").count()).toBe(0);
    const names = () => textsOf(page.locator("main li h2"));
    expect(await names()).toHaveLength(50);
    await page.getByRole("link", { name: "Next" }).click();
    expect(await names()).toEqual(["Person 151"]);
    await page.getByRole("link", { name: "Previous" }).click();
    expect(await names()).toHaveLength(50);
    expect(pageErrors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  },
);

test.each([
  ["is unavailable", NO_SCRIPT],
  ["has not arrived", { slowScripts: true }],
])("photos show when JavaScript %s", async (_, options) => {
  const page = await shipped.open("/2024/", options);
  const shown = () =>
    page
      .locator("#gallery li")
      .evaluateAll((items) =>
        items.map((item) =>
          [...item.querySelectorAll("img")].some(
            (img) =>
              img.naturalWidth > 0 &&
              img.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
          ),
        ),
      );
  await page.locator("#gallery li").last().scrollIntoViewIfNeeded();
  await eventually(shown, Array(8).fill(true));
});

describe("before React arrives", () => {
  test("the bar turns white", async () => {
    const page = await shipped.open("/", { slowScripts: true });
    await page.evaluate(() => scrollTo(0, 1000));
    await eventually(
      () => page.getByRole("banner").evaluate((bar) => getComputedStyle(bar).backgroundColor),
      "rgb(255, 255, 255)",
    );
  });

  test("the phone's menu opens, stays open when React comes, and then closes", async () => {
    const page = await shipped.open("/", { ...PHONE, slowScripts: true });
    const links = page.locator("#site-menu").getByRole("link");
    await page.getByRole("button", { name: "Menu" }).tap();
    expect(await links.count()).toBe(6);
    await letScriptsIn(page);
    expect(await links.count()).toBe(6);
    await page.getByRole("button", { name: "Menu" }).tap();
    await eventually(() => links.count(), 0);
  });

  test("a submenu opens, and stays open when React comes", async () => {
    const page = await demo.open("/", { ...PHONE, slowScripts: true });
    await page.getByRole("button", { name: "Menu" }).tap();
    await page.getByRole("button", { name: "Archive" }).tap();
    await letScriptsIn(page);
    expect(await page.getByRole("banner").getByRole("link", { name: /ICRCS/ }).count()).toBe(3);
  });

  test("Next turns the page of ambassadors, which stays where it is when React comes", async () => {
    const page = await demo.open("/ambassadors/", { ...PHONE, slowScripts: true });
    await page.getByRole("link", { name: "Next" }).tap();
    const first = page.locator("main li").filter({ visible: true }).first();
    const shown = async () => [
      await textOf(page.getByText(/^Page \d/)),
      await textOf(first),
      await first.boundingBox(),
    ];
    const before = await shown();
    expect(before[0]).toBe("Page 2 of 3");
    await letScriptsIn(page);
    expect(await shown()).toEqual(before);
    expect(page.url()).toBe(demo.url("/ambassadors/?page=2"));
    await page.goBack();
    await eventually(() => textOf(page.getByText(/^Page \d/)), "Page 1 of 3");
  });

  test("a search that is typed is not lost", async () => {
    const page = await demo.open("/ambassadors/", { slowScripts: true });
    await page.getByRole("searchbox").pressSequentially("jose munoz");
    expect(await textOf(page.getByRole("status"))).toBe("Searching…");
    await letScriptsIn(page);
    await eventually(() => textOf(page.getByRole("status")), "Found 1 ambassador");
    expect(await page.getByRole("searchbox").inputValue()).toBe("jose munoz");
  });

  test("the page of ambassadors in the address shows", async () => {
    const page = await demo.open("/ambassadors/?page=3", { slowScripts: true });
    expect(await textOf(page.getByText(/^Page \d/))).toBe("Page 3 of 3");
    await page.getByRole("link", { name: "Previous" }).click();
    await eventually(() => textOf(page.getByText(/^Page \d/)), "Page 2 of 3");
  });

  test("Star, a typed city, My schedule and a photo wait, and then act", async () => {
    const talk = await demo.open("/2025/talks/crop-doctor/", { slowScripts: true });
    await talk.getByRole("button", { name: "Star" }).click();
    expect(await textOf(talk.locator("[aria-busy]"))).toBe("Star");
    await talk.getByRole("combobox").pressSequentially("Lima");
    await letScriptsIn(talk);
    await talk.getByRole("button", { name: "Star", pressed: true }).waitFor();
    await talk.getByRole("option", { name: "Lima, Peru" }).waitFor();
    // React plays a focus that came before it again, at a moment of its own choosing.
    await talk.getByRole("combobox").dispatchEvent("focusin");
    expect(await talk.getByRole("combobox").inputValue()).toBe("Lima");

    const schedule = await demo.open("/schedule/", { slowScripts: true });
    await schedule.getByRole("button", { name: "My schedule" }).click();
    await letScriptsIn(schedule);
    await schedule.getByRole("region", { name: "My schedule" }).waitFor();

    const gallery = await shipped.open("/2024/", { slowScripts: true });
    await gallery.locator("#gallery li a").nth(2).click();
    await letScriptsIn(gallery);
    await gallery.getByText("Photo 3 of 8").waitFor();
  });

  test("a tab and a filter that are chosen are not lost", async () => {
    const page = await demo.open("/schedule/", { slowScripts: true });
    expect(await shownDays(page)).toEqual(["day1"]);
    await page.getByRole("link", { name: "Day 2" }).click();
    await eventually(() => shownDays(page), ["day2"]);
    await page.getByRole("searchbox").fill("kenji");
    await letScriptsIn(page);
    await eventually(() => page.url(), demo.url("/schedule/?q=kenji#day2"));
    expect(await shownDays(page)).toEqual(["day2"]);
  });

  test.each([
    ["/", "2025-06-01T00:00Z"],
    ["/", "2025-08-30T04:15Z"],
    ["/schedule/", "2025-08-31T04:15Z"],
    ["/2025/talks/ai-in-the-clinic/", "2025-08-30T04:15Z"],
    ["/2024/", "2025-09-10T00:00Z"],
  ])("everything on the screen of %s is already in its place at %s", async (path, now) => {
    for (const device of [PHONE, {}]) {
      const page = await demo.open(path, { ...device, now, slowScripts: true });
      await page.evaluate(() => document.fonts.ready);
      const landmarks = await page
        .locator("header li, main :is(h1, h2, td, dl, img), footer")
        .elementHandles();
      const places = async () => {
        const boxes = await page.evaluate(
          (elements: Element[]) => elements.map((element) => element.getBoundingClientRect().toJSON()),
          landmarks,
        );
        return boxes.map(({ x, y }) => (y > page.viewportSize().height ? "below the fold" : [x, y]));
      };
      const before = await places();
      await letScriptsIn(page);
      expect(await places()).toEqual(before);
    }
  });
});
