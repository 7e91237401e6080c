import { attributesOf, eventually, servedSite, textOf, textsOf } from "./support/browser";
import { JOIN_URL } from "./support/edge-content";
import { openTab, rowOf } from "./support/schedule";

const shipped = servedSite("shipped");
const demo = servedSite("demo");
const edge = servedSite("edge");

const justBefore = (moment: string) => new Date(Date.parse(moment) - 1000).toISOString();
const setClock = (page, moment: string) => page.clock.setFixedTime(new Date(moment));
const panel = async (page) => (await page.locator("[data-phase]").allTextContents()).join("");
const joinLinks = (page) => attributesOf(page.getByRole("link", { name: "Join live" }), "href");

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
      expect.stringMatching(/^Join liveOn now.*quotes.*Hubert.*Up nextLate session/),
      zone,
    ),
  );

  test("says what is next overnight, and thanks when the last session ends", async () => {
    expect(await panel(await edge.open("/", { now: "2025-10-26T03:00Z" }))).toMatch(/^Up nextSunday talk/);
    await expectChange(
      "/",
      "2025-10-27T00:00Z",
      panel,
      expect.stringMatching(/On nowEarly session/),
      expect.stringMatching(/has ended.Watch the recordings$/),
    );
  });

  test.each(["2025-08-01T00:00Z", "2025-08-30T06:00Z", "2025-09-10T00:00Z"])(
    "has no such state at %s when there are no sessions",
    async (now) => {
      expect(await panel(await shipped.open("/", { now }))).toBe("");
    },
  );
});

describe.each(["/", "/schedule/", "/2025/talks/opening/"])("the join link on %s", (path) => {
  test("comes 30 minutes before the day's first session", () =>
    expectChange(path, "2025-10-25T07:30Z", joinLinks, [], [JOIN_URL]));
  test("goes 60 minutes after its last", () =>
    expectChange(path, "2025-10-26T00:00Z", joinLinks, [JOIN_URL], []));
});

test("a session's own join link takes the edition's place", async () => {
  expect(await joinLinks(await edge.open("/2025/talks/parallel/", { now: "2025-10-25T08:10Z" }))).toEqual([
    `${JOIN_URL}/lab`,
  ]);
  const inRows = (page) => attributesOf(page.getByRole("row").getByRole("link", { name: /^Join/ }), "href");
  await expectChange("/schedule/", "2025-10-25T07:30Z", inRows, [], [`${JOIN_URL}/lab`]);
});

describe("the schedule", () => {
  test.each([
    ["2025-10-26T08:29:59Z", "", 1],
    ["2025-10-26T08:30:00Z", "", 2],
    ["2025-10-26T10:44:59Z", "", 2],
    ["2025-10-26T10:45:00Z", "", 1],
    ["2025-10-26T09:00:00Z", "#day1", 1],
    ["2025-10-26T09:00:00Z", "#day3", 3],
  ])("at %s, with %p in its address, opens on day %i", async (now, hash, day) => {
    expect(await openTab(await edge.open(`/schedule/${hash}`, { now }))).toMatch(`Day ${day}`);
  });

  test("marks what is on and what is next, and never a cancelled talk", () => {
    const marks = (page) => attributesOf(page.getByRole("tabpanel").locator("tbody tr"), "data-mark");
    return expectChange(
      "/schedule/",
      "2025-10-25T09:00Z",
      marks,
      ["On now", null, null, null, "Up next"],
      [null, null, "On now", null, "Up next"],
    );
  });

  test("leads to a talk's recording once it is over", () => {
    const recordings = (page) =>
      rowOf(page, "quotes").getByRole("link", { name: "Watch the recording" }).count();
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
      everywhere("Registration closed"),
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
    expect(await wordings(await edge.open("/", { now, slowScripts: true }))).toEqual(everywhere(text));
  });
});

describe("?now=", () => {
  test("previews a moment in the demo, in the edition's zone, from page to page", async () => {
    const page = await demo.open("/?now=2025-08-30T10:15");
    expect(await panel(page)).toMatch(/On nowA Second Pair of Eyes/);
    await page.getByRole("link", { name: "See the programme" }).click();
    await eventually(
      () => textOf(page.locator("tr[data-mark='On now']")),
      expect.stringMatching("A Second Pair of Eyes"),
    );
  });

  test("does nothing on a published site", async () => {
    expect(await panel(await edge.open("/?now=2025-10-25T10:15", { now: "2025-01-01T00:00Z" }))).toMatch(
      /^Starts in/,
    );
  });
});
