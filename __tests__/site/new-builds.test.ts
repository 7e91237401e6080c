import { eventually, hydrated, servedSite, settled, textOf, visit } from "./support/browser";
import { cachingHost } from "./support/caching-host";
import { JOIN_URL } from "./support/edge-content";

const edge = servedSite("edge");

const NEW_LINK = "https://example.org/moved";
const LIVE = new Date("2025-10-26T09:15Z");

let host: Awaited<ReturnType<typeof cachingHost>>;
beforeEach(async () => (host = await cachingHost(edge.url(""))));
afterEach(() => host.close());

const open = (path: string) =>
  visit(host.url + path, { before: (page) => page.clock.install({ time: LIVE }) });

/** Tolerates a page that is reloading. */
const joinLinks = (page) =>
  page
    .locator(`a[href^="${JOIN_URL}"], a[href^="${NEW_LINK}"]`)
    .filter({ visible: true })
    .evaluateAll((links) => [...new Set(links.map((link) => link.href))])
    .catch(() => []);

describe("on a host that caches everything for ten minutes", () => {
  test("a reload shows the new link, and no cached data puts the old one back", async () => {
    const page = await open("/schedule/");
    expect(await joinLinks(page)).toEqual([JOIN_URL]);
    host.publish(JOIN_URL, NEW_LINK);
    await page.reload();
    await hydrated(page);
    expect(await joinLinks(page)).toEqual([NEW_LINK]);
    expect(host.requests.filter((path) => /page-data\.json|\/sq\//.test(path))).toEqual([]);
  });

  test("a link to a page that was seen before the new build leads to the new one", async () => {
    const page = await visit(`${host.url}/schedule/`);
    const follow = (name: string) => page.getByRole("banner").getByRole("link", { name }).click();
    await follow("Committee");
    await page.waitForURL(/committee/);
    host.publish("Program Schedule", "Revised Schedule");
    await follow("Schedule");
    await eventually(() => textOf(page.locator("h1")).catch(() => ""), "Revised Schedule");
  });

  test("an app-data.json of another build reloads nothing", async () => {
    host.publish('{"webpackCompilationHash":"', '{"webpackCompilationHash":"other');
    await visit(`${host.url}/ambassadors/`);
    expect(host.requests.filter((path) => path.endsWith("/ambassadors/"))).toHaveLength(1);
  });
});

describe("a page left open", () => {
  test("has the new link within five minutes", async () => {
    const page = await open("/schedule/");
    host.publish(JOIN_URL, NEW_LINK);
    await page.clock.fastForward("04:00");
    await eventually(() => joinLinks(page), [NEW_LINK]);
  });

  test.each(["/ambassadors/?q=person", "/committee/"])(
    "gets a new announcement at %s, and keeps its place",
    async (path) => {
      const page = await open(path);
      await page.evaluate(() => scrollTo(0, 200));
      await settled(page);
      host.publish("Mind the ", "Watch the ");
      await Promise.all([page.waitForEvent("load"), page.clock.fastForward("04:00")]);
      await hydrated(page);
      expect(await textOf(page.getByRole("note"))).toMatch(/^Watch the clocks/);
      expect([page.url(), await page.evaluate(() => scrollY)]).toEqual([host.url + path, 200]);
    },
  );
});
