import { eventually, servedSite, textOf, textsOf } from "./support/browser";
import { cardOf, shownTopics, starOf } from "./support/schedule";

const demo = servedSite("demo");
const edge = servedSite("edge");

const IN_A_TALK = { now: "2025-08-30T10:15+06:00", viewport: { width: 390, height: 720 }, hasTouch: true };
const CLINIC = "A Second Pair of Eyes: AI in the Clinic";

async function bottomOf(locator) {
  const { y, height } = await locator.boundingBox();
  return y + height;
}

test("a phone's first screen has a talk on the schedule, and Join and the next starred talk at home", async () => {
  const page = await demo.open("/schedule/", IN_A_TALK);
  expect(await bottomOf(page.locator(".session-topic").first())).toBeLessThan(720);
  expect(await textsOf(page.getByRole("tab"))).toEqual([
    "Day 1 Saturday (30 August 2025)",
    "Day 2 Sunday (31 August 2025)",
  ]);
  await starOf(page, "A Tutor for Every Student?").click();
  await page.goto(demo.url("/"));
  expect(await bottomOf(page.getByRole("link", { name: "Join live" }))).toBeLessThan(720);
  const next = page.getByRole("link", { name: /^Your next talk.*A Tutor for Every Student/ });
  expect(await bottomOf(next)).toBeLessThan(720);
});

test.each([
  ["09:29", 0],
  ["09:30", 1],
  ["11:14", 1],
  ["11:15", 0],
])("at %s the page of a talk from 10:00 to 10:45 has %i Join", async (time, count) => {
  const page = await demo.open("/2025/talks/ai-in-the-clinic/", { now: `2025-08-30T${time}+06:00` });
  expect(await page.getByRole("link", { name: "Join live" }).count()).toBe(count);
});

test("the filter finds a word of an abstract, a tag and a language", async () => {
  const page = await demo.open("/schedule/");
  await page.locator("#filter-words").fill("nurses overrule");
  await eventually(() => shownTopics(page), [CLINIC]);
  expect(await textOf(cardOf(page, CLINIC))).toContain("Found in the abstract");
  await page.locator("#filter-words").fill("");
  await page.getByRole("combobox", { name: "Tags" }).selectOption("Beginner");
  await eventually(() => shownTopics(page), ["AI That Speaks Bangla", CLINIC]);
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Bangla" });
  await eventually(() => shownTopics(page), ["AI That Speaks Bangla"]);
});

test.each([
  [60, 60],
  [61, 3],
  [501, 1],
])("of %i papers found, %i are listed at once and the rest on a tap", async (count, listed) => {
  const json = Array.from({ length: count }, (_, id) => ({
    session: "ai-in-the-clinic",
    id: `${id}`,
    title: "Zebras",
    authors: "Ada Example",
  }));
  const page = await demo.open("/schedule/?q=zebra", {
    before: (each) => each.route("**/paper-index.json", (route) => route.fulfill({ json })),
  });
  const papers = page.locator(".session-papers a");
  await eventually(() => papers.count(), listed);
  if (listed < count) await page.getByRole("button", { name: `Show all ${count} papers found` }).click();
  await eventually(() => papers.count(), count);
});

test("the lobby's screen shows each of twelve rooms whole, in turn, and no menu", async () => {
  const page = await edge.open("/2016/rooms/", {
    viewport: { width: 1280, height: 720 },
    before: (each) => each.clock.install({ time: new Date("2016-05-01T09:01+06:00") }),
  });
  expect(await page.getByRole("navigation").count()).toBe(0);
  const pages = Number(/of (\d+)/.exec(await textOf(page.locator(".room-turn")))[1]);
  const seen = [];
  for (let number = 1; number <= pages; number++) {
    await eventually(() => textsOf(page.locator(".room-turn")), [`Page ${number} of ${pages}`]);
    const whole = await page.locator(".room:not([data-later])").evaluateAll((cards) =>
      cards.flatMap((card) => {
        const [own, box] = [card, card.closest(".room-pages")].map((each) => each.getBoundingClientRect());
        return own.top >= box.top - 1 && own.bottom <= innerHeight
          ? card.querySelector("h2").textContent
          : [];
      }),
    );
    seen.push(...whole);
    await page.clock.fastForward(12_000);
  }
  expect(seen).toEqual(Array.from({ length: 12 }, (_, index) => `Room ${index + 1}`));
});

test("the ambassadors' search box stays while someone types, however late the script is", async () => {
  const page = await demo.open("/ambassadors/", {
    slowScripts: true,
    before: (each) => each.clock.install(),
  });
  const box = page.getByRole("searchbox");
  await box.pressSequentially("an");
  await page.clock.runFor(25_000);
  await page.waitForSelector("html[data-scripts-failed]", { state: "attached" });
  await page.keyboard.type("a");
  await box.blur();
  expect([await box.isVisible(), await box.inputValue()]).toEqual([true, "ana"]);
});
