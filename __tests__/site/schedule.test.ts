import { wcagContrast } from "culori";
import {
  attributesOf,
  eventually,
  focused,
  hydrated,
  letScriptsIn,
  NO_SCRIPT,
  PHONE,
  servedSite,
  textOf,
  textsOf,
} from "./support/browser";
import { HOSTILE, LONG_NAME } from "./support/edge-content";
import {
  cardOf,
  chooseZone,
  localTimeOf,
  openTab,
  refuseStorage,
  shownTopics,
  timesOf,
} from "./support/schedule";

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

  test("has the table on a day with one room, one tap away on another, and dates a time on the day before", async () => {
    const page = await demo.open("/schedule/");
    expect(await page.getByRole("table").count()).toBe(0);
    await page.getByRole("button", { name: "Table" }).click();
    expect(await timesOf(page, "A Second Pair of Eyes")).toEqual(["10:00", "04:00", "45 min"]);
    await page.getByRole("button", { name: "Table" }).click();
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(await timesOf(page, "A Crop Doctor")).toEqual(["05:30", "23:30 (−1 day, 30 Aug)", "45 min"]);
  });

  test("is in time order, in the edition's own zone, across its change of the clocks", async () => {
    const page = await edge.open("/schedule/?view=table");
    expect(await textOf(page.getByRole("main"))).toContain(
      "Your own time comes first. Other times are Berlin time (UTC+2, then UTC+1) and UTC.",
    );
    expect(await textsOf(page.getByRole("columnheader"))).toContain("Berlin Time");
    expect(await shownTopics(page)).toEqual([HOSTILE, LONG_NAME, "Coffee", "Dropped talk", "Late session"]);
    expect(await timesOf(page, "Late session")).toEqual(["00:30 (+1 day, 26 Oct)", "22:30", "30 min"]);
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(await timesOf(page, "Sunday talk")).toEqual(["10:00", "09:00", "45 min"]);
  });

  test("on a phone groups sessions under their start, marks a cancelled talk and gives a break no link", async () => {
    const page = await edge.open("/schedule/", { ...PHONE, timezoneId: "Europe/Berlin" });
    expect((await textsOf(page.locator("main h3"))).slice(0, 2)).toEqual([
      "10:00 Berlin Time 08:00 UTC",
      "11:00 Berlin Time 09:00 UTC",
    ]);
    expect(await textOf(cardOf(page, "Dropped talk"))).toBe("Dropped talk Hall 12:00–12:30 Cancelled");
    expect(await cardOf(page, "Coffee").getByRole("link").count()).toBe(0);
    expect((await fetch(edge.url("/2025/talks/coffee/"))).status).toBe(404);
  });

  test("can be subscribed to by webcal, by Google and by its plain address", async () => {
    const page = await edge.open("/schedule/", NO_SCRIPT);
    await page.getByText("Subscribe").click();
    const webcal = "webcal://example.org/my-congress/2025/schedule.ics";
    expect(await attributesOf(page.locator("main details").getByRole("link"), "href")).toEqual([
      webcal,
      `https://calendar.google.com/calendar/render?cid=${encodeURIComponent(webcal)}`,
      "https://example.org/my-congress/2025/schedule.ics",
      "/my-congress/2025/schedule.xml",
      "/my-congress/2025/schedule.json",
    ]);
  });

  test("prints every day, without the bar or any control", async () => {
    const page = await demo.open("/schedule/", { now: "2025-08-30T04:15Z" });
    await page.emulateMedia({ media: "print" });
    expect(await textsOf(page.locator("main h2"))).toEqual([
      "Day 1 (30 August 2025)",
      "Day 2 (31 August 2025)",
    ]);
    expect(await shownTopics(page)).toHaveLength(20);
    const colours = await page
      .locator(".page-band :is(h1, p, span)")
      .evaluateAll((texts) => texts.map((text) => getComputedStyle(text).color));
    expect(Math.min(...colours.map((colour) => wcagContrast(colour, "white")))).toBeGreaterThan(7);
    expect(
      await page
        .locator("header, footer, button, .button, input, select, [role=tab]")
        .filter({ visible: true })
        .count(),
    ).toBe(0);
  });
});

describe("rooms side by side", () => {
  const boxOf = (page, topic: string) => cardOf(page, topic).boundingBox();
  const headingOf = (page, room: string) =>
    page.locator(".timetable-rooms").getByText(room, { exact: true }).boundingBox();

  test("without script have a column each, height by length, and plenaries across", async () => {
    const page = await demo.open("/schedule/", NO_SCRIPT);
    const [talk, workshop, keynote] = await Promise.all(
      ["A Tutor", "Train Your", "AI That Speaks"].map((topic) => boxOf(page, topic)),
    );
    expect(workshop.y).toBe(talk.y);
    expect(Math.abs(workshop.x - (await headingOf(page, "Studio")).x)).toBeLessThan(10);
    expect(workshop.height / talk.height).toBeGreaterThan(2);
    const posters = await boxOf(page, "Posters: Health");
    expect([keynote.x, keynote.x + keynote.width].map(Math.round)).toEqual(
      [talk.x, posters.x + posters.width].map(Math.round),
    );
  });

  test("keep their names in view, with a line at the present moment", async () => {
    const page = await demo.open("/schedule/", { now: "2025-08-30T05:45Z" });
    await cardOf(page, "Who Answers").scrollIntoViewIfNeeded();
    expect((await headingOf(page, "Studio")).y).toBe(72);
    const [line, talk] = [
      await page.locator(".now-line").boundingBox(),
      await boxOf(page, "Securing Systems"),
    ];
    expect(Math.abs(line.y - talk.y)).toBeLessThan(2);
    expect(await page.locator(".now-line").evaluate((now) => getComputedStyle(now, "::before").zIndex)).toBe(
      "-1",
    );
  });

  test.each([320, 768, 1440])("hold twelve rooms at %i px: nothing is covered or cut off", async (width) => {
    const page = await edge.open("/2016/", { viewport: { width, height: 800 } });
    const faults = await page.locator(".session").evaluateAll((cards) => {
      const boxes = cards.map((card) => card.getBoundingClientRect());
      const covers = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return cards
        .filter(
          (card, index) =>
            card.scrollHeight > card.clientHeight ||
            boxes[index].width < 130 ||
            boxes.some((other) => covers(boxes[index], other)),
        )
        .map((card) => card.textContent);
    });
    expect([await page.locator(".session").count(), faults]).toEqual([18, []]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    // Only a wide screen has rooms off the edge. It says so, and every card names its room.
    const scrolls = await page
      .locator(".timetable")
      .first()
      .evaluate((grid) => grid.scrollWidth > grid.clientWidth);
    expect([scrolls, await page.getByText("This day has 12 rooms").isVisible()]).toEqual(
      Array(2).fill(width === 1440),
    );
    expect((await cardOf(page, "short-12").getByText("Room 12").boundingBox()).width).toBeGreaterThan(30);
  });

  test.each([
    ["twelve tracks", () => edge.open("/2016/"), 12],
    ["the demo's tracks in dark mode", () => demo.open("/schedule/", { colorScheme: "dark" }), 5],
  ])("give %s a colour each, with a contrast of 3", async (_, open, count) => {
    const colours = await (
      await open()
    )
      .locator(".timetable [data-track]")
      .evaluateAll((cards) =>
        cards
          .map((card) => getComputedStyle(card))
          .map((style) => [style.borderLeftColor, style.backgroundColor]),
      );
    expect(new Set(colours.map(([track]) => track)).size).toBe(count);
    expect(colours.filter(([track, surface]) => wcagContrast(track, surface) < 3)).toEqual([]);
  });
});

describe("the filter", () => {
  test("narrows by words, room, track and kind, counts each day, and survives a reload", async () => {
    const page = await demo.open("/schedule/");
    await page.getByLabel("Filter by words").fill("clinic munoz");
    expect(await shownTopics(page)).toEqual(["A Second Pair of Eyes: AI in the Clinic"]);
    await page.getByRole("button", { name: "Clear the filter" }).press("Enter");
    expect(await page.evaluate(() => document.activeElement.id)).toBe("filter-words");
    expect([page.url(), (await shownTopics(page)).length]).toEqual([demo.url("/schedule/"), 11]);

    await page.getByLabel("Track", { exact: true }).selectOption("Health");
    expect(await textOf(page.getByRole("status"))).toBe("Found 3 sessions: 2 on Day 1, 1 on Day 2");
    await page.getByLabel("Kind", { exact: true }).selectOption("Poster");
    await page.getByLabel("Room", { exact: true }).selectOption("Poster Room");
    expect(page.url()).toBe(demo.url("/schedule/?track=Health&kind=Poster&room=Poster+Room"));
    await page.reload();
    await hydrated(page);
    expect(await shownTopics(page)).toEqual(["Posters: Health"]);
    await page.getByRole("tab", { name: "Day 2" }).click();
    expect(await textOf(page.getByRole("tabpanel"))).toContain("Nothing on this day matches the filter.");
  });

  test("in a shared link opens the day that has a match", async () => {
    expect(await shownTopics(await demo.open("/schedule/?q=robots"))).toEqual(["Robots That Fold Cloth"]);
  });

  test("moves to a day that has a match as it is typed", async () => {
    const page = await demo.open("/schedule/#day1");
    await page.getByLabel("Filter by words").fill("cloth, robots");
    await eventually(() => shownTopics(page), ["Robots That Fold Cloth"]);
    expect(page.url()).toMatch(/#day2$/);
  });

  test("in an old link shows the room that is gone", async () => {
    const page = await demo.open("/schedule/?room=Attic");
    expect(await page.getByLabel("Room", { exact: true }).inputValue()).toBe("Attic");
    expect(await textOf(page.getByRole("status"))).toBe("Found 0 sessions");
  });

  test("takes what was typed before the scripts arrived", async () => {
    const page = await demo.open("/schedule/", { slowScripts: true });
    await page.getByLabel("Filter by words").fill("floods");
    await letScriptsIn(page);
    expect(await shownTopics(page)).toEqual([expect.stringContaining("Forecasting Floods")]);
  });

  test("narrows to what was recorded, once there is any", async () => {
    const recorded = (page) => page.getByRole("button", { name: "Recorded" });
    expect(await recorded(await edge.open("/schedule/", { now: "2025-10-25T08:30Z" })).count()).toBe(0);
    const page = await edge.open("/schedule/", { now: "2025-11-01T00:00Z" });
    await recorded(page).click();
    expect(await shownTopics(page)).toEqual([HOSTILE]);
    expect(await textsOf(cardOf(page, "quotes").locator(".session-status a"))).toEqual([
      "Slides",
      "Recording",
    ]);
  });
});

describe("the visitor's own time", () => {
  test.each([
    ["Asia/Kathmandu", "13:45 Kathmandu 10:00 Berlin Time", "14:45–15:30 Kathmandu"],
    ["Pacific/Pago_Pago", "21:00 Pago Pago, 24 Oct 10:00 Berlin Time", "22:00–22:45 Pago Pago, 25 Oct"],
    ["Europe/London", "09:00 London 10:00 Berlin Time", "09:00–09:45 London"],
  ])("comes first in %s", async (timezoneId, saturday, sunday) => {
    const before = (each) => each.addInitScript("delete globalThis.Temporal");
    const page = await edge.open("/schedule/", { ...PHONE, timezoneId, before });
    expect([await textOf(page.locator("main h3").first()), await localTimeOf(page, "Sunday talk")]).toEqual([
      saturday,
      sunday,
    ]);
  });

  test("is found by typing a country, and other tabs follow", async () => {
    const page = await edge.open("/schedule/");
    const other = await page.context().newPage();
    await other.goto(edge.url("/2025/talks/sunday/"));
    await hydrated(other);
    await page.bringToFront();
    await chooseZone(page, "India");
    // Enter in the emptied box keeps the choice.
    await page.getByRole("combobox", { name: "Your time zone" }).click();
    await page.getByRole("option", { name: "This device" }).waitFor();
    await page.keyboard.press("Enter");
    expect(await page.getByRole("combobox", { name: "Your time zone" }).inputValue()).toBe(
      "Kolkata, UTC+5:30",
    );
    expect(await localTimeOf(page, "Coffee")).toBe("14:30–14:45");
    await eventually(() => textOf(other.locator("[data-local-time]")), "14:30–15:15 Kolkata, 26 Oct");
  });

  test("changes in a browser that has translated the page", async () => {
    const page = await edge.open("/schedule/", { ...PHONE, timezoneId: "America/Lima" });
    // As Chrome does: every text is swapped for a new one inside a <font>.
    await page.evaluate(() => {
      for (const element of document.querySelectorAll("main *:not(style, option)")) {
        for (const text of [...element.childNodes].filter((node) => node instanceof Text))
          text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
    await chooseZone(page, "Kyiv");
    await page.getByLabel("Filter by words").fill("a");
    const text = await page.locator("main").textContent();
    expect([text.includes("Lima"), await localTimeOf(page, "Sunday talk")]).toEqual([
      false,
      "11:00–11:45 Kyiv",
    ]);
  });

  test("can be chosen where storage is refused", async () => {
    const page = await edge.open("/schedule/", { before: refuseStorage });
    await chooseZone(page, "Lagos");
    expect(await localTimeOf(page, "Coffee")).toBe("10:00–10:15");
  });

  test("ignores a stored zone that the browser does not know", async () => {
    const page = await edge.open("/schedule/", {
      before: (each) => each.addInitScript(() => localStorage.setItem("time-zone", "Mars/Base")),
    });
    expect(await localTimeOf(page, "Sunday talk")).toContain("Los Angeles");
  });
});

test.each([
  ["/schedule/", "2025-08-30T05:10Z", { viewport: { width: 360, height: 2000 } }],
  ["/schedule/#day2", "2025-09-10T00:00Z", { viewport: { width: 360, height: 2000 } }],
  ["/schedule/", "2025-08-30T05:41Z", { viewport: { width: 1440, height: 1600 } }],
  ["/schedule/?track=Health", "2025-08-01T00:00Z", PHONE],
])("nothing on %s at %s moves when the clock and the zone arrive", async (path, now, screen) => {
  const page = await demo.open(path, { ...screen, now, slowScripts: true });
  await page.evaluate(async () => {
    await document.fonts.ready;
    const shifts = (globalThis.shifts = []);
    new PerformanceObserver((list) => {
      for (const { sources } of list.getEntries() as never[])
        shifts.push(...sources.map(({ node }) => node?.textContent));
    }).observe({ type: "layout-shift" });
  });
  await letScriptsIn(page);
  expect(await page.evaluate("shifts")).toEqual([]);
});

test("in a right-to-left page, English rooms, titles and names start at the right", async () => {
  const page = await demo.open("/schedule/");
  await page.evaluate(() => (document.dir = "rtl"));
  for (const selector of [".timetable-rooms p", ".session-speakers", ".session-labels"]) {
    const gaps = await page.locator(`.is-open ${selector}`).evaluateAll((boxes) =>
      boxes
        .filter((box) => box.textContent)
        .map((box) => {
          const text = document.createRange();
          text.selectNodeContents(box);
          return box.getBoundingClientRect().right - text.getBoundingClientRect().right;
        }),
    );
    expect(gaps.length).toBeGreaterThan(2);
    expect(Math.max(...gaps)).toBeLessThan(20);
  }
});
