import { attributesOf, eventually, focused, PHONE, servedSite, textOf, textsOf } from "./support/browser";
import { JOIN_URL } from "./support/edge-content";
import { cardOf, openTab } from "./support/schedule";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const justBefore = (moment: string) => new Date(Date.parse(moment) - 1000).toISOString();
const setClock = (page, moment: string) => page.clock.setFixedTime(new Date(moment));
const panel = async (page) => (await page.locator("[data-phase]").allTextContents()).join("");
const joinLinks = async (page) =>
  [...new Set(await attributesOf(page.getByRole("link", { name: /^Join/ }), "href"))].filter(
    (link) => link !== "#live",
  );

/** Reads the page a second before `moment`, then moves the clock on, with no reload. */
async function expectChange(path: string, moment: string, read, before, after, timezoneId?: string) {
  const page = await edge.open(path, { now: justBefore(moment), ...(timezoneId && { timezoneId }) });
  expect(await read(page)).toEqual(before);
  await setClock(page, moment);
  await eventually(() => read(page), after);
}

describe("the home page", () => {
  test("counts down to the first session", async () => {
    expect(await textOf((await edge.open("/", { now: "2025-10-23T06:58Z" })).getByRole("timer"))).toBe(
      "2 days, 1 hour, 2 minutes",
    );
  });

  test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("turns to what is on as it starts, in %s", (zone) =>
    expectChange(
      "/",
      "2025-10-25T08:00Z",
      panel,
      expect.stringMatching(/Starts in1 minute/),
      expect.stringMatching(/^On now.*quotes.*Join.*Hubert.*Join.*Up nextLate session/),
      zone,
    ),
  );

  test("says what is next overnight, and thanks half an hour after the last session", async () => {
    expect(await panel(await edge.open("/", { now: "2025-10-26T03:00Z" }))).toMatch(/^Up nextSunday talk/);
    await expectChange(
      "/",
      "2025-10-27T00:30Z",
      panel,
      expect.stringMatching(/^See the programme$/),
      expect.stringMatching(/^Thank youThe congress has ended.See the programme$/),
    );
  });

  test.each(["2025-08-01T00:00Z", "2025-08-30T06:00Z", "2025-09-10T00:00Z"])(
    "has no such state at %s when there are no sessions",
    async (now) => {
      expect(await panel(await shipped.open("/", { now }))).toBe("");
    },
  );
});

describe.each(["/", "/schedule/"])("Join on %s", (path) => {
  test("follows the day, from 30 minutes before its first session to 30 after its last", async () => {
    const page = await edge.open(path, { now: "2025-10-25T07:29:59Z" });
    for (const [moment, links] of [
      ["2025-10-25T07:29:59Z", []],
      ["2025-10-25T07:30Z", [JOIN_URL, `${JOIN_URL}/lab`]],
      ["2025-10-25T09:00Z", [JOIN_URL]],
      ["2025-10-26T00:00Z", []],
      ["2025-10-26T23:59Z", [JOIN_URL]],
      // The last talk may run over.
      ["2025-10-27T00:29Z", [JOIN_URL]],
      ["2025-10-27T00:30Z", []],
    ] as const) {
      await setClock(page, moment);
      await eventually(() => joinLinks(page), links);
    }
  });

  test("leads to the session that is on, and to the next in a free room", async () => {
    expect((await joinLinks(await demo.open(`${path}?now=2025-08-30T11:42`))).sort()).toEqual([
      "https://example.org/join/main-hall",
      "https://example.org/join/studio",
    ]);
  });
});

test("a session that may be overrunning keeps its Join while another is on", async () => {
  const page = await edge.open("/schedule/", { now: "2025-10-25T08:40Z" });
  expect(await joinLinks(cardOf(page, "Hubert"))).toEqual([`${JOIN_URL}/lab`]);
});

test("with several sessions on, each has its own Join, and a room filter leaves that room's", async () => {
  const page = await edge.open("/schedule/", { now: "2025-10-25T08:10Z" });
  expect(await page.getByRole("link", { name: "Join live" }).count()).toBe(0);
  expect(await joinLinks(cardOf(page, "Hubert"))).toEqual([`${JOIN_URL}/lab`]);
  await page.getByLabel("Room", { exact: true }).selectOption("Lab");
  expect(await joinLinks(page)).toEqual([`${JOIN_URL}/lab`]);
  expect(await page.getByRole("link", { name: "Join live" }).count()).toBe(1);
});

test("with a filter that hides what is on, the live bar still names it and leads to it", async () => {
  const page = await demo.open("/schedule/?room=Studio&now=2025-08-30T15:10", PHONE);
  await page.getByRole("button", { name: /^On now Who Answers/ }).click();
  await eventually(() => focused(page), "Who Answers When AI Gets It Wrong?");
  expect(page.url()).not.toContain("room");
});

test("on a phone no Join floats over the text, and On now leads to the session", async () => {
  const page = await demo.open("/schedule/?now=2025-08-30T15:10#day2", PHONE);
  await page.getByRole("button", { name: /^On now/ }).click();
  await eventually(() => focused(page), "Who Answers When AI Gets It Wrong?");
  const floating = (links) => links.filter((link) => getComputedStyle(link).position === "fixed").length;
  expect(await page.getByRole("link", { name: /^Join/ }).evaluateAll(floating)).toBe(0);
});

test("a talk's page has its own Join on its day, until half an hour after its end", async () => {
  await expectChange("/2025/talks/parallel/", "2025-10-25T09:00Z", joinLinks, [`${JOIN_URL}/lab`], []);
  expect(await joinLinks(await edge.open("/2025/talks/sunday/", { now: "2025-10-25T08:10Z" }))).toEqual([]);
});

describe("the schedule", () => {
  test.each([
    ["2025-10-26T03:00:00Z", "", 2],
    ["2025-10-26T10:45:00Z", "", 3],
    ["2025-11-01T00:00:00Z", "", 1],
    ["2025-10-26T09:00:00Z", "#day1", 1],
  ])("at %s, with %p in its address, opens on day %i", async (now, hash, day) => {
    expect(await openTab(await edge.open(`/schedule/${hash}`, { now }))).toMatch(`Day ${day}`);
  });

  test("marks what is on and what is next, and never a cancelled talk", () => {
    const marks = (page) => attributesOf(page.getByRole("tabpanel").locator(".session"), "data-mark");
    return expectChange(
      "/schedule/",
      "2025-10-25T09:00Z",
      marks,
      ["now", null, null, null, "next"],
      [null, null, "now", null, "next"],
    );
  });

  test("leads to a talk's recording once it is over", () => {
    const recordings = (page) =>
      cardOf(page, "quotes")
        .getByRole("link", { name: /^Recording/ })
        .count();
    return expectChange("/schedule/", "2025-10-25T09:00Z", recordings, 0, 1);
  });
});

describe("every Register Now", () => {
  const wordings = (page) => textsOf(page.getByText(/^Regist/));
  const everywhere = (text: string) => Array(3).fill(text);

  test("opens at `opens`", () =>
    expectChange(
      "/",
      "2025-09-01T07:00Z",
      wordings,
      everywhere("Registration opens 1 September 2025"),
      everywhere("Register Now"),
    ));

  test("closes at `closes`, and is then no link", async () => {
    await expectChange(
      "/",
      "2025-10-25T07:00Z",
      wordings,
      everywhere("Register Now"),
      Array(2).fill("Registration closed"),
    );
    expect(await (await edge.open("/", { now: "2025-10-25T07:00Z" })).locator("a[href$=form]").count()).toBe(
      0,
    );
  });

  test.each([
    ["2025-08-01T00:00Z", "Registration opens 1 September 2025"],
    ["2025-09-10T00:00Z", "Register Now"],
    ["2025-11-01T00:00Z", "Registration closed"],
  ])("is right at %s before React arrives", async (now, text) => {
    // The banner that invites people goes when registration closes.
    const places = text === "Registration closed" ? 2 : 3;
    expect(await wordings(await edge.open("/", { now, slowScripts: true }))).toEqual(
      Array(places).fill(text),
    );
  });
});

describe("?now=", () => {
  test("previews a moment in the demo, in the edition's zone, from page to page", async () => {
    const page = await demo.open("/?now=2025-08-30T10:15");
    expect(await panel(page)).toMatch(/On nowA Second Pair of Eyes/);
    await page.getByRole("link", { name: "See the programme" }).click();
    await eventually(
      () => textOf(page.locator("[data-mark=now]")),
      expect.stringMatching("A Second Pair of Eyes"),
    );
  });

  test("does nothing on a published site", async () => {
    expect(await panel(await edge.open("/?now=2025-10-25T10:15", { now: "2025-01-01T00:00Z" }))).toMatch(
      /^Starts in/,
    );
  });
});
