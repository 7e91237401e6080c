import { eventually, servedSite, textOf, visit } from "./support/browser";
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
});
