import fs from "node:fs";
import { chromium } from "playwright-core";
import { getStarCode } from "../../src/lib/programme/stars";
import { BROWSER_FLAGS, findQuickestBrowser } from "../../tools/browser";
import { eventsIn } from "../fixtures/calendar";
import {
  eventually,
  hydrated,
  pageErrors,
  PHONE,
  servedSite,
  settled,
  textOf,
  visit,
} from "./support/browser";
import { cardOf, refuseStorage, shownTopics, starOf } from "./support/schedule";

const demo = servedSite("demo");
const edge = servedSite("edge");

const TUTOR = "A Tutor for Every Student?";
const WORKSHOP = "Train Your First Model, Then Fit It on a Phone";
const KEYNOTE = "AI That Speaks Bangla";

const mySchedule = (page) => page.getByRole("button", { name: /^My schedule/ });
const panel = (page) => page.getByRole("region", { name: /^(My|A shared) schedule/ });
const starredTopics = (page) => shownTopics(page.locator(".session:has(.star[aria-pressed=true])"));

test("starred talks make My schedule, which marks clashes and downloads as one calendar", async () => {
  const page = await demo.open("/2025/talks/crop-doctor/", PHONE);
  await page.getByRole("button", { name: "Star" }).click();
  await page.goto(demo.url("/schedule/"));
  for (const topic of [KEYNOTE, TUTOR, WORKSHOP]) await starOf(page, topic).click();
  await mySchedule(page).click();
  await starOf(page, KEYNOTE).click();
  await page.reload();
  await hydrated(page);
  expect(await shownTopics(page)).toEqual([TUTOR, WORKSHOP]);
  expect(await textOf(page.getByRole("status"))).toBe("Found 3 sessions: 2 on Day 1, 1 on Day 2");
  expect(await textOf(cardOf(page, TUTOR))).toContain(`Clashes with ${WORKSHOP}`);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my calendar" }).click();
  const events = eventsIn(fs.readFileSync(await (await download).path(), "utf8"));
  expect(events.map(({ summary }) => summary)).toEqual([TUTOR, WORKSHOP, "A Crop Doctor in Every Pocket"]);
});

test("a link shows a friend the choice, and adds to their stars only when they agree", async () => {
  const sender = await demo.open("/schedule/");
  await starOf(sender, TUTOR).click();
  await mySchedule(sender).click();
  await sender.getByRole("button", { name: "Share" }).click();
  const link = await sender.getByLabel("Link to these talks").inputValue();
  expect(sender.url()).toBe(link);

  const friend = await visit(demo.url("/schedule/"));
  await starOf(friend, KEYNOTE).click();
  await friend.goto(link);
  await eventually(() => shownTopics(friend), [TUTOR]);
  await friend.getByRole("button", { name: "No, thanks" }).click();
  expect(await starredTopics(friend)).toEqual([KEYNOTE]);
  await friend.goto(link);
  await friend.getByRole("button", { name: "Add to my schedule" }).click();
  expect([await shownTopics(friend), await starredTopics(friend)]).toEqual(Array(2).fill([KEYNOTE, TUTOR]));
});

test("a clash shows as soon as a talk is starred, and names every rival", async () => {
  const page = await demo.open("/schedule/");
  for (const topic of [TUTOR, WORKSHOP, "Securing Systems"]) await starOf(page, topic).click();
  expect(await textOf(cardOf(page, WORKSHOP))).toContain(
    `Clashes with ${TUTOR}; Securing Systems That Learn`,
  );
  await page.goto(demo.url("/2025/talks/a-tutor-for-every-student/"));
  await page.getByText(`Clashes with ${WORKSHOP}`).waitFor();
});

test("one's own link is My schedule in a new tab, and a newer link can replace the plan", async () => {
  const page = await demo.open("/schedule/", { permissions: ["clipboard-write"] });
  await starOf(page, TUTOR).click();
  await mySchedule(page).click();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Link copied.").waitFor();
  const onlyTutor = page.url();

  const tab = await page.context().newPage();
  await tab.goto(onlyTutor);
  await tab.getByRole("button", { name: "Download my calendar" }).waitFor();
  await mySchedule(tab).click();
  await starOf(tab, KEYNOTE).click();
  await eventually(() => textOf(panel(page)), expect.not.stringContaining("Link copied."), 2000);

  await tab.goto(onlyTutor);
  await eventually(
    () => textOf(panel(tab).locator("p")),
    "You have already starred every talk in this link. It leaves out 1 talk that you starred.",
  );
  await tab.getByRole("button", { name: "Replace my schedule" }).click();
  await mySchedule(tab).click();
  expect(await starredTopics(tab)).toEqual([TUTOR]);
});

test("a talk's link to the schedule returns to the filter and the place", async () => {
  const page = await demo.open("/schedule/?kind=Talk#day2", PHONE);
  const talk = page.getByRole("link", { name: "Captions, Voices and Who Gets Left Out", exact: true });
  await talk.evaluate((link) => link.scrollIntoView({ block: "center" }));
  await settled(page);
  const { y } = await talk.boundingBox();
  await talk.click();
  await page.getByRole("link", { name: "ICAI 2025 schedule" }).click();
  await page.waitForURL(demo.url("/schedule/?kind=Talk#day2"));
  await hydrated(page);
  await eventually(async () => Math.abs((await talk.boundingBox()).y - y) < 2, true);
});

test("a starred talk that was moved, cancelled or taken out says so", async () => {
  const star = (start: string) => ({ start: Date.parse(start), minutes: 30, room: "Hall" });
  const stars = {
    [getStarCode("midnight")]: star("2025-10-25T13:00Z"),
    [getStarCode("dropped")]: star("2025-10-25T10:00Z"),
    [getStarCode("gone")]: star("2025-10-25T14:00Z"),
  };
  const page = await edge.open("/schedule/", {
    timezoneId: "UTC",
    before: (each) =>
      each.addInitScript(
        (text) => localStorage.setItem("stars /my-congress/2025/", text),
        JSON.stringify(stars),
      ),
  });
  expect(await textOf(cardOf(page, "Late session"))).toContain("Moved since you starred it");
  await mySchedule(page).click();
  expect(await textOf(cardOf(page, "Dropped talk"))).toContain("Cancelled");
  await panel(page).waitFor();
  expect(await textOf(panel(page))).toContain(
    "Late session has moved from 13:00, 25 Oct, Hall to 22:30, 25 Oct, Hall. Dropped talk is cancelled. " +
      "A talk that you starred, at 14:00, 25 Oct, Hall, is no longer in the programme.",
  );
  await page.getByRole("button", { name: "Got it" }).click();
  expect(await textOf(page.getByRole("main"))).not.toMatch(/moved|no longer/i);
});

const LATE = { start: Date.parse("2025-10-25T22:30Z"), minutes: 30, room: "Hall", topic: "Late session" };

async function openWithStars(path: string, stars: object) {
  const page = await edge.open("/contact/", { timezoneId: "UTC" });
  await page.evaluate(
    (text) => localStorage.setItem("stars /my-congress/2025/", text),
    JSON.stringify(stars),
  );
  await page.goto(edge.url(path));
  await hydrated(page);
  return page;
}

test.each([
  ["midnight", { topic: "Night owls" }, "Night owls is now called Late session."],
  ["midnight", { minutes: 45 }, "Late session now lasts 30 min instead of 45 min."],
  ["dropped", { topic: "Dropped talk" }, "Dropped talk is cancelled."],
  ["gone", { topic: "Crops" }, "Crops, at 22:30, 25 Oct, Hall, is no longer in the programme."],
  ["coffee", { topic: "Crops" }, "Crops, at 22:30, 25 Oct, Hall, is no longer in the programme."],
])("the star of %s, saved as %j, raises the mark until it has been seen", async (id, saved, sentence) => {
  const page = await openWithStars("/schedule/", { [getStarCode(id)]: { ...LATE, ...saved } });
  expect(await textOf(mySchedule(page))).toContain("!");
  await mySchedule(page).click();
  await eventually(() => textOf(panel(page)), expect.stringContaining(sentence));
  await page.getByRole("button", { name: "Got it" }).click();
  await eventually(() => textOf(mySchedule(page)), expect.not.stringContaining("!"));
});

test("a talk's link, star, shared link and calendar entry all follow a changed id", async () => {
  const page = await openWithStars("/2025/talks/late/", { [getStarCode("late")]: LATE });
  expect(page.url()).toBe(edge.url("/2025/talks/midnight/"));
  expect(await page.getByRole("button", { name: "Star" }).getAttribute("aria-pressed")).toBe("true");
  await page.goto(edge.url(`/schedule/?stars=${getStarCode("late")}`));
  await eventually(() => starredTopics(page), ["Late session"]);
  expect(await textOf(mySchedule(page))).not.toContain("!");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my calendar" }).click();
  const events = eventsIn(fs.readFileSync(await (await download).path(), "utf8"));
  expect(events.map(({ uid }) => uid)).toEqual([expect.stringMatching(/^2025-late@/)]);
});

test("where storage is refused, stars last for the page and it says so", async () => {
  const page = await demo.open("/schedule/", { before: refuseStorage });
  await starOf(page, TUTOR).click();
  await mySchedule(page).click();
  await eventually(() => textOf(panel(page)), expect.stringContaining("This browser cannot save"));
  expect(await shownTopics(page)).toEqual([TUTOR]);
});

test("offline, My schedule still shows the stars, and says what it could not load", async () => {
  const page = await demo.open("/schedule/");
  await page.context().setOffline(true);
  await starOf(page, TUTOR).click();
  await mySchedule(page).click();
  await eventually(() => textOf(page.getByRole("alert")), expect.stringContaining("could not be loaded"));
  expect(await shownTopics(page)).toEqual([TUTOR]);
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Share" }).waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(pageErrors.splice(0).filter((error) => !error.includes("ERR_INTERNET_DISCONNECTED"))).toEqual([]);
});

test.each([
  ["with", true],
  ["without", false],
])(
  "schedule, a talk, Back, Forward, Back keeps the day, the filter and the place %s the back-forward cache",
  async (_, cached) => {
    const browser = await chromium.launch({
      executablePath: await findQuickestBrowser(),
      // The headless shell has that cache only when it is asked for, and Playwright turns it off.
      args: [...BROWSER_FLAGS, ...(cached ? ["--enable-bfcache"] : [])],
      ignoreDefaultArgs: cached ? ["--disable-back-forward-cache"] : [],
    });
    try {
      const page = await browser.newPage(PHONE);
      await page.goto(demo.url("/schedule/"));
      await hydrated(page);
      await page.getByRole("tab", { name: "Day 2" }).click();
      await page.getByLabel("Filter by words").fill("a");
      await page.getByLabel("Kind", { exact: true }).selectOption("Talk");
      const talk = page.getByRole("link", { name: "Captions, Voices and Who Gets Left Out", exact: true });
      await talk.evaluate((link) => link.scrollIntoView({ block: "center" }));
      await settled(page);

      // Playwright loses track of a page that comes out of that cache, so the browser is asked directly.
      const session = await page.context().newCDPSession(page);
      const run = async (expression: string) =>
        (await session.send("Runtime.evaluate", { expression, returnByValue: true }).catch(() => undefined))
          ?.result.value;
      const state = () =>
        run(`[location.search + location.hash, document.querySelector("[role=tab][aria-selected=true]").id,
            document.querySelector("[name=kind]").value, Math.round(scrollY), window.isFirstDocument === true]`);
      await run("window.isFirstDocument = true");
      const place = await page.evaluate(() => Math.round(scrollY));
      expect(place).toBeGreaterThan(500);

      await talk.click();
      for (const step of ["", "history.forward()"]) {
        await run(step);
        await eventually(() => run(`Boolean(document.querySelector("html[data-hydrated] main dl"))`), true);
        await run("history.back()");
        await eventually(state, ["?q=a&kind=Talk#day2", "day2-tab", "Talk", place, cached]);
      }
    } finally {
      await browser.close();
    }
  },
);
