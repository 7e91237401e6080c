import { sha256 } from "../../src/ssr/security-policy";
import { eventually, hydrated, servedSite, settled, textOf, visit } from "./support/browser";
import { cachingHost } from "./support/caching-host";
import { JOIN_URL } from "./support/edge-content";
import { pagesIn, readIn } from "./support/sites";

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

test("a page's version follows the data that it holds, and nothing else", () => {
  for (const path of pagesIn(edge.root)) {
    const html = readIn(edge.root, `${path}index.html`);
    const data = /<script id="page-data"[^>]*>([^<]+)/.exec(html)?.[1];
    if (data) expect(html).toContain(`.${sha256(JSON.stringify(data)).slice(0, 12)}"`);
  }
  expect(readIn(edge.root, "/schedule/index.html")).toContain('<script id="page-data"');
});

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
    await visit(`${host.url}/contact/`);
    expect(host.requests.filter((path) => path.endsWith("/contact/"))).toHaveLength(1);
  });
});

describe("a page left open", () => {
  test("has the new link within five minutes, with no reload", async () => {
    const page = await open("/schedule/");
    await page.evaluate("window.wasHere = true");
    host.publish(JOIN_URL, NEW_LINK);
    await page.clock.fastForward("04:00");
    await eventually(() => joinLinks(page), [NEW_LINK]);
    expect(await page.evaluate("window.wasHere")).toBe(true);
  });

  test("gets a new announcement, and keeps the search, the focus and the place", async () => {
    const page = await open("/ambassadors/?q=person");
    await page.getByRole("searchbox").focus();
    await page.evaluate(() => scrollTo(0, 700));
    host.publish("Mind the ", "Watch the ");
    await page.clock.fastForward("04:00");
    await eventually(() => textOf(page.getByRole("note")), expect.stringMatching(/^Watch the clocks/));
    expect(await page.evaluate("[scrollY, document.activeElement.value]")).toEqual([700, "person"]);
  });

  test("reloads for new code, at the same place", async () => {
    const page = await open("/ambassadors/");
    await page.evaluate(() => scrollTo(0, 700));
    await settled(page);
    host.publish("Mind the ", "Watch the ", "code");
    await Promise.all([page.waitForEvent("load"), page.clock.fastForward("04:00")]);
    await hydrated(page);
    expect(await textOf(page.getByRole("note"))).toMatch(/^Watch/);
    expect(await page.evaluate(() => scrollY)).toBe(700);
  });
});
