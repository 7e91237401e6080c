import { eventsInJson, eventsInXml } from "../fixtures/frab-rules";
import { eventually, NO_SCRIPT, servedSite, textOf, textsOf, theBrowser } from "./support/browser";
import { HOSTILE, LONG_NAME, SESSIONS } from "./support/edge-content";
import { cardOf, openTab } from "./support/schedule";
import { filesHolding, readIn } from "./support/sites";

const demo = servedSite("demo");
const edge = servedSite("edge");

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
    await eventually(() => openTab(page), "Day 2 Sunday (26 October 2025)");
    await page.getByRole("tab", { name: "Day 3" }).click();
    await page.getByRole("link", { name: "Early session", exact: true }).click();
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

  test("a talk's page names its chairs, what else is on then, and what is next in its room", async () => {
    const page = await edge.open("/2016/talks/short-2/");
    const talksUnder = (heading: string) =>
      textsOf(page.locator("section", { has: page.getByRole("heading", { name: heading }) }).locator("h3"));
    expect(await talksUnder("At the same time")).toEqual([
      "Topic workshop",
      ...[3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((room) => `Topic short-${room}`),
    ]);
    expect(await talksUnder("Next in Room 2")).toEqual([expect.stringContaining("A five-minute talk")]);
    await page.goto(edge.url("/2016/talks/plenary/"));
    expect(await textOf(page.locator("dl"))).toContain("Chair Kim Sample");
  });

  test("a session's page leads to its papers", async () => {
    const page = await edge.open("/2016/talks/poster-a/", NO_SCRIPT);
    await page.getByRole("link", { name: "A paper on a poster" }).click();
    await eventually(() => textOf(page.locator("h1")), "A paper on a poster");
  });

  test("a recording waits in the page for a tap, and not before its talk", async () => {
    const player = async (now: string) =>
      (await demo.open("/2025/talks/ai-that-speaks-bangla/", { now })).locator("[data-embed]").count();
    expect([await player("2025-08-30T03:49Z"), await player("2025-08-30T03:50Z")]).toEqual([0, 1]);
  });

  test("a recording that fails says so, and the bar marks the schedule", async () => {
    const page = await demo.open("/2025/talks/ai-that-speaks-bangla/");
    expect(await textsOf(page.locator("header [aria-current]"))).toEqual(["Schedule"]);
    page.removeAllListeners("request");
    await page.route("https://example.org/**", (route) =>
      route.fulfill({ contentType: "video/mp4", body: "no video" }),
    );
    await page.locator("[data-embed]").click();
    await eventually(
      () => textOf(page.locator(".video [role=status]")),
      "This video could not be played. Open the video in a new tab",
    );
  });

  test("namesakes are told apart, and their pages give rooms", async () => {
    const page = await edge.open("/2016/", NO_SCRIPT);
    expect(await textOf(cardOf(page, "plenary"))).toContain(
      "Ada Example (North College), Ada Example (South College)",
    );
    await page.goto(edge.url("/2016/speakers/ada-2/"));
    expect(await page.title()).toContain("Ada Example (South College)");
    expect(await textOf(page.locator("main li"))).toBe(
      "08:00–09:00 Dhaka Time, 1 May Topic plenary Room 1 02:00 UTC",
    );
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
    expect(
      filesHolding(edge.root, "Only on Sunday").filter(
        (file) => !/(\.ics|\/schedule\.(xml|json))$|^\/search\/.*\.json$/.test(file),
      ),
    ).toEqual(["/2025/talks/sunday/index.html", "/page-data/2025/talks/sunday/page-data.json"]);
  });
});

test("the published exports keep frab's rules, and a browser's own XML parser reads every title", async () => {
  const xml = readIn(edge.root, "/2025/schedule.xml");
  const inBrowser = await (
    await (await theBrowser()).newPage()
  ).evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, "text/xml");
    return [...parsed.querySelectorAll("parsererror, event > title")].map((title) => title.textContent);
  }, xml);
  const topics = SESSIONS.map(({ topic, status }) => (status ? `Cancelled: ${topic}` : topic)).sort();
  expect(inBrowser.sort()).toEqual(topics);
  for (const events of [eventsInXml(xml), eventsInJson(readIn(edge.root, "/2025/schedule.json"))])
    expect(events.map(({ title }) => title).sort()).toEqual(topics);
});
