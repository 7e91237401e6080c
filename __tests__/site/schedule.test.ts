import {
  attributesOf,
  eventually,
  focused,
  hydrated,
  PHONE,
  servedSite,
  settled,
  textOf,
  textsOf,
} from "./support/browser";
import { HOSTILE, LONG_NAME } from "./support/edge-content";
import { localTimeOf, openTab, rowOf, shownTopics, timesOf } from "./support/schedule";
import { filesHolding } from "./support/sites";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

describe("the shipped schedule", () => {
  test("has its note, two tabs with Day 1 open, five columns and no row", async () => {
    const page = await shipped.open("/schedule", { now: "2025-08-31T06:00Z" });
    expect(await textOf(page.getByRole("main"))).toContain(
      "Program Schedule Times are Bangladesh time (UTC+6) and UTC.",
    );
    expect(await textsOf(page.getByRole("tab"))).toEqual([
      "Day 1 (30 August 2025)",
      "Day 2 (31 August 2025)",
    ]);
    expect(await openTab(page)).toBe("Day 1 (30 August 2025)");
    expect(await textsOf(page.getByRole("columnheader"))).toEqual([
      "Speaker",
      "Topic",
      "BD Time",
      "UTC Time",
      "Duration",
    ]);
    expect(await page.locator("tbody tr").count()).toBe(0);
    expect(await textOf(page.getByRole("tabpanel"))).toContain("The programme is to be announced.");
    expect(await page.locator("main :is(select, input, a[href$=ics])").count()).toBe(0);
  });

  test("a tab opens by a click, and the address remembers it", async () => {
    const page = await shipped.open("/schedule/");
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(await page.getByRole("tabpanel", { name: "Day 2" }).count()).toBe(1);
    expect(await page.getByRole("tabpanel").count()).toBe(1);
    expect(page.url()).toBe(shipped.url("/schedule/#day2"));
    await page.reload();
    await hydrated(page);
    expect(await openTab(page)).toMatch(/^Day 2/);
  });
});

describe("a filled schedule", () => {
  test("has a tab for each day, which the arrow keys, Home and End move through", async () => {
    const page = await edge.open("/schedule/#day9");
    await page.getByRole("tab", { selected: true }).focus();
    for (const [key, day] of [
      ["ArrowRight", 2],
      ["End", 3],
      ["ArrowRight", 1],
      ["ArrowLeft", 3],
      ["Home", 1],
    ] as const) {
      await page.keyboard.press(key);
      expect(await openTab(page)).toMatch(`Day ${day}`);
      expect(await focused(page)).toMatch(`Day ${day}`);
    }
    expect(await attributesOf(page.getByRole("tab"), "tabindex")).toEqual(["0", "-1", "-1"]);
  });

  test("derives the three time columns, and marks a UTC time on the day before", async () => {
    const page = await demo.open("/schedule/");
    expect(await timesOf(page, "A Second Pair of Eyes")).toEqual(["10:00", "04:00", "45 min"]);
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(
      (await textsOf(page.getByRole("tabpanel").locator("tbody tr").first().getByRole("cell"))).slice(-3),
    ).toEqual(["05:30", "23:30 (−1 day)", "45 min"]);
    expect(await page.locator("tbody tr:not([data-break])").count()).toBe(14);
  });

  test("is in time order, in the edition's own zone, across its change of the clocks", async () => {
    const page = await edge.open("/schedule/");
    expect(await textOf(page.getByRole("main"))).toContain("Berlin time (UTC+2, then UTC+1) and UTC");
    expect(await textsOf(page.getByRole("columnheader"))).toContain("Berlin Time");
    expect(await shownTopics(page)).toEqual([HOSTILE, LONG_NAME, "Coffee", "Dropped talk", "Late session"]);
    expect(await timesOf(page, "Late session")).toEqual(["00:30 (+1 day)", "22:30", "30 min"]);
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(await timesOf(page, "Sunday talk")).toEqual(["10:00", "09:00", "45 min"]);
  });

  test("shows rooms, marks a cancelled talk and gives a break no link", async () => {
    const page = await edge.open("/schedule/", PHONE);
    expect(await textOf(rowOf(page, "Dropped talk"))).toMatch(/Hall Dropped talk.*Cancelled/);
    expect(await rowOf(page, "Coffee").getByRole("link").count()).toBe(0);
    expect((await fetch(edge.url("/2025/talks/coffee/"))).status).toBe(404);
  });

  test("prints every day, without the bar or any control", async () => {
    const page = await demo.open("/schedule/", { now: "2025-08-30T04:15Z" });
    await page.emulateMedia({ media: "print" });
    expect(await textsOf(page.locator("main h2"))).toEqual([
      "Day 1 (30 August 2025)",
      "Day 2 (31 August 2025)",
    ]);
    expect(await shownTopics(page)).toHaveLength(18);
    expect(
      await page
        .locator("header, footer, button, .button, input, select, [role=tab]")
        .filter({ visible: true })
        .count(),
    ).toBe(0);
  });
});

describe("the filter", () => {
  test("is absent from a programme that fits a glance", async () => {
    expect(await (await edge.open("/schedule/")).getByRole("searchbox").count()).toBe(0);
  });

  test("narrows by words, speaker and room, and says on which days the matches are", async () => {
    const page = await demo.open("/schedule/");
    await page.getByLabel("Filter by words").fill("clinic munoz");
    await eventually(() => shownTopics(page), ["A Second Pair of Eyes: AI in the Clinic"]);
    await page.getByRole("button", { name: "Clear the filter" }).click();
    expect(await shownTopics(page)).toHaveLength(9);
    await page.getByLabel("Speaker", { exact: true }).selectOption("Kenji Specimen");
    expect(await textOf(page.getByRole("status"))).toBe("Found 2 sessions: 1 on Day 1, 1 on Day 2");
    await page.getByLabel("Room").selectOption("Main Hall");
    expect(await textOf(page.getByRole("tabpanel"))).toContain("Nothing on this day matches the filter.");
  });
});

test("Back from a talk returns to the same day, filter and place", async () => {
  const page = await demo.open("/schedule/", PHONE);
  await page.getByRole("tab", { name: "Day 2" }).click();
  await page.getByLabel("Room").selectOption("Main Hall");
  const last = page.getByRole("tabpanel").locator(".topic-cell > p.leading-snug a").last();
  await last.scrollIntoViewIfNeeded();
  await settled(page);
  const place = await page.evaluate(() => scrollY);
  await last.click();
  await page.locator("dl").waitFor();
  await page.goBack();
  await eventually(() => openTab(page), "Day 2 (31 August 2025)");
  expect(await page.getByLabel("Room").inputValue()).toBe("Main Hall");
  await eventually(() => page.evaluate(() => scrollY), place);
});

describe("the visitor's own time", () => {
  test.each([
    ["Asia/Kathmandu", "13:45–14:45 Kathmandu, UTC+5:45", "14:45–15:30 Kathmandu, UTC+5:45"],
    ["Pacific/Kiritimati", "22:00–23:00 Kiritimati, UTC+14", "23:00–23:45 Kiritimati, UTC+14"],
    ["Pacific/Pago_Pago", "21:00–22:00 (−1 day) Pago Pago, UTC−11", "22:00–22:45 (−1 day) Pago Pago, UTC−11"],
    ["Europe/London", "09:00–10:00 London, UTC+1", "09:00–09:45 London, UTC"],
  ])("in %s", async (timezoneId, saturday, sunday) => {
    const page = await edge.open("/schedule/", { timezoneId });
    expect([await localTimeOf(page, "quotes"), await localTimeOf(page, "Sunday talk")]).toEqual([
      saturday,
      sunday,
    ]);
  });

  test("in a browser without Temporal", async () => {
    const before = (each) => each.addInitScript("delete globalThis.Temporal");
    const page = await edge.open("/schedule/", { timezoneId: "Asia/Kathmandu", before });
    expect(await localTimeOf(page, "quotes")).toBe("13:45–14:45 Kathmandu, UTC+5:45");
  });

  test("the picker chooses another zone and remembers it", async () => {
    const page = await edge.open("/schedule/");
    await page.getByLabel("Your time zone").selectOption("Pacific/Auckland");
    expect(await localTimeOf(page, "Late session")).toBe("11:30–12:00 (+1 day) Auckland, UTC+13");
    await page.goto(edge.url("/2025/talks/sunday/"));
    await hydrated(page);
    expect(await textOf(page.locator("[data-local-time]"))).toContain("22:00–22:45 Auckland");
  });

  test("the picker works where storage is blocked", async () => {
    const block = () => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Blocked", "SecurityError");
          },
        });
      }
    };
    const page = await edge.open("/schedule/", { before: (each) => each.addInitScript(block) });
    await page.getByLabel("Your time zone").selectOption("Africa/Lagos");
    expect(await localTimeOf(page, "Coffee")).toBe("10:00–10:15 Lagos, UTC+1");
  });

  test("a stored zone that the browser does not know is ignored", async () => {
    const page = await edge.open("/schedule/", {
      before: (each) => each.addInitScript(() => localStorage.setItem("time-zone", "Mars/Base")),
    });
    expect(await localTimeOf(page, "Coffee")).toContain("Los Angeles");
  });
});

describe("talks and speakers", () => {
  test("are linked both ways, and back to the talk's day", async () => {
    const page = await edge.open("/speakers/");
    const heading = () => textOf(page.locator("h1"));
    await page.getByRole("link", { name: LONG_NAME }).click();
    await eventually(heading, LONG_NAME);
    await page.getByRole("link", { name: "Sunday talk" }).click();
    await eventually(heading, "Sunday talk");
    expect(await page.getByRole("link", { name: LONG_NAME }).getAttribute("href")).toBe(
      "/my-congress/2025/speakers/long/",
    );
    await page.getByRole("link", { name: "Edge 2025 schedule" }).click();
    await eventually(() => openTab(page), "Day 2 (26 October 2025)");
    await page.getByRole("tab", { name: "Day 3" }).click();
    await page.getByRole("link", { name: "Early session" }).click();
    await eventually(heading, "Early session");
    expect(decodeURI(page.url())).toBe(edge.url("/2025/talks/ভোর/"));
  });

  test("a talk's page has its times, room, slides, recording and calendar links", async () => {
    const page = await edge.open("/2025/talks/opening");
    expect(await textOf(page.locator("dl"))).toBe(
      "Berlin Time 10:00 UTC Time 08:00 Duration 60 min Room Hall",
    );
    const link = (name) => page.getByRole("link", { name, exact: true }).getAttribute("href");
    expect(await link("Slides")).toBe("/my-congress/2025/files/my slides.pdf");
    expect(await link("Watch the recording")).toBe("https://example.org/recording");
    expect(await link("Add to calendar")).toBe("/my-congress/2025/talks/opening/talk.ics");
    const google = new URL(await link("Add to Google Calendar")).searchParams;
    expect([google.get("text"), google.get("dates")]).toEqual([HOSTILE, "20251025T080000Z/20251025T090000Z"]);
  });

  test("a speaker's page has the biography and links", async () => {
    const page = await edge.open("/2025/speakers/hostile/");
    expect(await textOf(page.locator("main em"))).toBe("prose");
    expect(await page.getByRole("link", { name: "Site" }).getAttribute("href")).toBe(
      "https://example.org/me",
    );
  });

  test("a cancelled talk keeps its page, which says so and offers no way in", async () => {
    const page = await edge.open("/2025/talks/dropped/", { now: "2025-10-25T10:10Z" });
    expect(await textOf(page.getByRole("main"))).toContain("Dropped talk Cancelled");
    expect(await page.getByRole("link", { name: /Join|calendar/ }).count()).toBe(0);
  });

  test("a talk's abstract is on no other page", () => {
    expect(filesHolding(edge.root, "Only on Sunday").filter((file) => !file.endsWith(".ics"))).toEqual([
      "/2025/talks/sunday/index.html",
      "/page-data/2025/talks/sunday/page-data.json",
    ]);
  });
});
