import { eventsIn } from "../fixtures/calendar";
import {
  attributesOf,
  eventually,
  letScriptsIn,
  NO_SCRIPT,
  PHONE,
  servedSite,
  textOf,
  textsOf,
} from "./support/browser";
import { MARKUP } from "./support/edge/congress";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

test.each(["dates", "fees", "sponsors", "papers"])(
  "/%s/ exists once there are any, and under its year too",
  async (list) => {
    const statusOf = async (url: string) => (await fetch(url)).status;
    expect(await statusOf(shipped.url(`/${list}/`))).toBe(404);
    expect([await statusOf(demo.url(`/${list}/`)), await statusOf(demo.url(`/2025/${list}/`))]).toEqual([
      200, 200,
    ]);
  },
);

describe("the important dates", () => {
  const marks = (page) => textsOf(page.locator(".timeline-mark"));

  test("a moved deadline shows as typed, with the old one struck through and the visitor's own time", async () => {
    const page = await demo.open("/dates/", { now: "2025-06-10T00:00Z", slowScripts: true });
    const height = async () => (await page.getByRole("main").boundingBox()).height;
    await page.evaluate(() => document.fonts.ready);
    const before = await height();
    await letScriptsIn(page);
    const row = page.locator("#date-papers");
    expect(await textOf(row)).toBe(
      "Full papers due Next 15 June 2025 AoE Your time: 16 Jun, 04:59 Los Angeles Moved from 1 June 2025 AoE Extended by two weeks.",
    );
    expect(await textOf(row.locator("s"))).toBe("1 June 2025 AoE");
    expect(await textOf(page.locator("#date-rehearsal"))).toContain(
      "Your time: 27 Aug, 06:00–07:30 Los Angeles",
    );
    expect(await textOf(page.locator("#date-decisions"))).toMatch(
      /The day ends in your time: \d+ \w+, 10:59 Los Angeles/,
    );
    expect(await height()).toBe(before);
  });

  test("what has passed follows the visitor's clock", async () => {
    const page = await demo.open("/dates/", { now: "2025-06-16T11:59Z" });
    expect(await marks(page)).toEqual(["Passed", "Passed", "Next"]);
    await page.clock.setFixedTime(new Date("2025-06-16T12:00Z"));
    await eventually(() => marks(page), ["Passed", "Passed", "Passed", "Next"]);
    await page.clock.setFixedTime(new Date("2025-08-31T12:00Z"));
    await eventually(() => marks(page), [...Array(8).fill("Passed"), "Now"]);
  });

  test("a past edition's are complete without script, with their calendar", async () => {
    const page = await edge.open("/2018/dates/", NO_SCRIPT);
    expect(await marks(page)).toEqual(Array(24).fill("Passed"));
    expect(await textOf(page.locator("main h2").first())).toBe(MARKUP);
    const [calendar] = await attributesOf(page.locator("main a[href$='dates.ics']"), "href");
    const events = eventsIn(await (await fetch(new URL(calendar, page.url()))).text());
    expect(events).toHaveLength(24);
    expect(events[0]).toMatchObject({ uid: "2018.date.date-0@edge", summary: `${MARKUP} (Edge 2018)` });
  });
});

describe("the fees", () => {
  const presentPrices = (page) => textsOf(page.locator("td", { has: page.locator(".fees-present:visible") }));

  test("are a table of categories by period, with the present one marked, beside Register Now", async () => {
    const page = await demo.open("/fees/", { now: "2025-07-31T17:59Z" });
    expect(await textsOf(page.getByRole("columnheader"))).toEqual([
      "Category",
      "Early Until 31 July 2025 UTC+6 Ends in your time: 31 Jul, 10:59 Los Angeles Applies now",
      "Regular Until 31 August 2025, 12:00 UTC+6 Ends in your time: 30 Aug, 23:00 Los Angeles",
    ]);
    expect(await textOf(page.getByRole("row").nth(1))).toBe("Student BDT 300 BDT 500");
    expect((await presentPrices(page))[0]).toBe("BDT 300");
    expect(await page.getByRole("main").getByRole("link", { name: "Register Now" }).count()).toBe(1);
    await page.clock.setFixedTime(new Date("2025-07-31T18:00Z"));
    await eventually(async () => (await presentPrices(page))[0], "BDT 500");
    await page.clock.setFixedTime(new Date("2025-09-01T00:00Z"));
    await eventually(() => textOf(page.getByRole("main")), expect.not.stringContaining("Take your place"));
  });

  test("of a past edition invite nobody, and on a phone four periods stand one under another", async () => {
    const page = await edge.open("/2018/fees/", { ...PHONE, now: "2018-02-01T00:00Z" });
    expect(await textOf(page.getByRole("main"))).not.toMatch(/Register|Applies now/);
    expect(await textOf(page.locator("tbody tr").nth(1))).toMatch(
      /^Academic Period 1 Not offered Period 2 PEN 2,000/,
    );
  });
});
