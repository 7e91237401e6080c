import { eventually, pageErrors, servedSite, textOf, visit } from "./support/browser";
import { cachingHost } from "./support/caching-host";
import { chooseZone, localTimeOf } from "./support/schedule";
import { readIn } from "./support/sites";

const edge = servedSite("edge");

const shows = (page, mark: string) => textOf(page.locator(`[data-shows=${mark}]`)).catch(() => "reloading");

test("a door's screen follows the clock and a new build, untouched", async () => {
  const host = await cachingHost(edge.url(""));
  try {
    const page = await visit(`${host.url}/2025/rooms/hall/`, {
      before: (each) => each.clock.install({ time: new Date("2025-10-26T09:58+01:00") }),
    });
    expect([await shows(page, "now"), await shows(page, "next")]).toEqual([
      "",
      expect.stringContaining("Sunday talk"),
    ]);
    await page.clock.fastForward("02:30");
    await eventually(() => shows(page, "now"), expect.stringMatching(/10:00.*Sunday talk/));
    host.publish("Sunday talk", "Changed talk");
    await page.clock.fastForward("04:00");
    await eventually(() => shows(page, "now"), expect.stringContaining("Changed talk"));
  } finally {
    host.close();
  }
});

const forgiveFailedRequests = () =>
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !/Failed to load resource/.test(error)));

describe("a door's screen that is left alone", () => {
  const DOOR = "/2025/rooms/hall/";
  let host: Awaited<ReturnType<typeof cachingHost>>;
  beforeEach(async () => (host = await cachingHost(edge.url(""))));
  afterEach(() => (host.close(), forgiveFailedRequests()));
  const openDoor = () =>
    visit(host.url + DOOR, {
      before: (each) => each.clock.install({ time: new Date("2025-10-26T10:01+01:00") }),
    });
  const notice = (page) => textOf(page.locator(".room-notice")).catch(() => "reloading");

  test("shows the lobby's page once its room has gone, and says why", async () => {
    const page = await openDoor();
    host.state.moved[edge.pathPrefix + DOOR] = `${edge.pathPrefix}/nothing/`;
    await page.clock.fastForward("03:10");
    await eventually(() => notice(page), "That room is no longer in the programme under its old name.");
    expect(page.url()).toBe(`${host.url}/2025/rooms/?room=hall`);
  });

  test("follows its address when that becomes a redirect", async () => {
    const page = await openDoor();
    host.state.moved[edge.pathPrefix + DOOR] = `${edge.pathPrefix}/2025/talks/late/`;
    await page.clock.fastForward("03:10");
    await eventually(() => page.url(), `${host.url}/2025/talks/midnight/`);
  });

  test.each(["down", "hanging"] as const)("says so while its link is %s", async (link) => {
    const page = await openDoor();
    host.state.link = link;
    await page.clock.fastForward("03:10");
    expect(await notice(page)).toBe("");
    await page.clock.fastForward("02:00");
    await eventually(
      () => notice(page),
      "No connection since 26 Oct, 10:04. The programme may have changed.",
    );
    host.restore();
    await page.clock.fastForward("03:00");
    await eventually(() => notice(page), "");
  });
});

test("a printed code leads to its room, and to the lobby's page once the room has gone", async () => {
  const page = await edge.open("/2025/rooms/?room=hall");
  expect(page.url()).toBe(edge.url("/2025/rooms/hall/"));
  expect((await page.goto(edge.url("/2025/rooms/?room=old-hall"))).status()).toBe(200);
  expect(await textOf(page.locator(".room-screen"))).toMatch(/^.*no longer in the programme.*Hall/);
});

test("printed, a room's page is a sheet for each of its days", async () => {
  const page = await edge.open("/2025/rooms/hall/");
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  const days = readIn(edge.root, "/2025/rooms/hall/index.html").match(/class="day-sheet"/g);
  expect([days.length, pdf.match(/\/Type \/Page\b/g).length]).toEqual([3, 3]);
});

test("at an in-person edition the venue's time is the main one, until the visitor chooses another", async () => {
  const page = await edge.open("/2018/talks/closing/");
  expect(await textOf(page.locator("main"))).toMatch(/21:00/);
  expect(await textOf(page.locator("main"))).not.toMatch(/19:00/);
  await page.goto(edge.url("/2018/schedule/#day2"));
  await chooseZone(page, "Tokyo");
  await eventually(() => localTimeOf(page, "Closing session"), expect.stringContaining("11:00"));
  expect(await textOf(page.locator(".page-band"))).toContain(
    "Tokyo time comes first. Other times are Lima time",
  );
  await page.goto(edge.url("/2018/papers/"));
  expect(await page.locator("#paper-A_1").textContent()).toContain(
    "3 May, 11:00 Tokyo · Hall · Closing session",
  );
  await page.goto(edge.url("/2018/papers/A-1/"));
  expect(await textOf(page.getByRole("main"))).toContain("Your time: 3 May, 11:00 Tokyo");
});
