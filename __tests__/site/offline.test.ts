import { eventually, hydrated, pageErrors, PHONE, servedSite, textOf, visit } from "./support/browser";
import { cachingHost } from "./support/caching-host";
import { JOIN_URL } from "./support/edge-content";
import { shownTopics, starOf } from "./support/schedule";

// The edge site stands under a sub-path.
const [edge, demo, shipped] = [servedSite("edge"), servedSite("demo"), servedSite("shipped")];

const NEW_LINK = "https://example.org/moved";

let host: Awaited<ReturnType<typeof cachingHost>>;
afterEach(() => host.close());

const keptPaths = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname) : [];
  });

/** Waits until the page at `path` is kept with the scripts that it names. */
async function kept(page, site, path: string) {
  const scripts = /data-loader="([^"]*)"/.exec(await (await fetch(site.url(path))).text())[1];
  const paths = [site.pathPrefix + path, ...scripts.split(" ").filter(Boolean)];
  await eventually(() => keptPaths(page), expect.arrayContaining(paths));
}

async function openSchedule(site = edge) {
  host = await cachingHost(site.url(""));
  const page = await visit(`${host.url}/schedule/`, { serviceWorkers: "allow" });
  await kept(page, site, "/schedule/");
  return page;
}

const notice = (page) => textOf(page.locator(".kept-notice")).catch(() => "reloading");

/** With no link, the browser logs each file that it could not get. */
const forgiveFailedRequests = () =>
  pageErrors.splice(0, Infinity, ...pageErrors.filter((error) => !/Failed to load resource/.test(error)));

test("with no link, the schedule opens with its stars, and so do starred talks and pages that were seen", async () => {
  const page = await openSchedule();
  await starOf(page, "wolfeschlegel").click();
  await kept(page, edge, "/2025/talks/parallel/");
  await page.goto(`${host.url}/rules/`);
  await kept(page, edge, "/rules/");
  expect(await notice(page)).toBe("");

  host.state.link = "down";
  for (const path of ["/rules/", "/2025/talks/parallel/", "/schedule/?room=Lab"]) {
    await page.goto(host.url + path);
    await hydrated(page);
    expect(await notice(page)).toMatch(/^The site cannot be reached. This copy was saved 1 minute ago/);
  }
  expect(await starOf(page, "wolfeschlegel").getAttribute("aria-pressed")).toBe("true");
  await expect(page.goto(`${host.url}/committee/`)).rejects.toThrow();
  forgiveFailedRequests();
});

test("a new build shows at once while the link is up, and is the copy that is kept from then on", async () => {
  const page = await openSchedule();
  host.publish(JOIN_URL, NEW_LINK);
  await page.goto(`${host.url}/schedule/`);
  const links = () => page.content().then((html) => [JOIN_URL, NEW_LINK].map((link) => html.includes(link)));
  expect([await links(), await notice(page)]).toEqual([[false, true], ""]);

  const keptText = () => page.evaluate(async () => (await caches.match(location.pathname)).text());
  await eventually(keptText, expect.stringContaining(NEW_LINK));
  host.state.link = "down";
  await page.reload();
  expect(await links()).toEqual([false, true]);
  forgiveFailedRequests();
});

test("starring from a talk's page keeps the schedule too", async () => {
  host = await cachingHost(edge.url(""));
  const page = await visit(`${host.url}/2025/talks/parallel/`, { serviceWorkers: "allow" });
  await page.getByRole("button", { name: "Star" }).click();
  await kept(page, edge, "/schedule/");
  host.state.link = "down";
  await page.goto(`${host.url}/schedule/`);
  await eventually(() => starOf(page, "wolfeschlegel").getAttribute("aria-pressed"), "true");
  forgiveFailedRequests();
});

describe("once a starred talk has moved, and the schedule that says so is kept", () => {
  const TALK = "/2025/talks/parallel/";
  const [OLD, NEW] = ["08:00", "08:20"].map((time) => String(Date.parse(`2025-10-25T${time}Z`)));
  const readKept = (page, path: string) =>
    page.evaluate(async (address) => (await caches.match(address)).text(), edge.pathPrefix + path);

  async function starAndMove(failing = "") {
    const page = await openSchedule();
    await starOf(page, "wolfeschlegel").click();
    await kept(page, edge, TALK);
    host.publish(`"start":${OLD}`, `"start":${NEW}`);
    host.state.failing = failing;
    await page.reload();
    await eventually(() => readKept(page, "/schedule/"), expect.stringContaining(NEW));
    return page;
  }
  // The mock of a new build changes a page's data and not its markup, which React notices.
  afterEach(() =>
    pageErrors.splice(
      0,
      Infinity,
      ...pageErrors.filter((error) => !/React error #4|Failed to load/.test(error)),
    ),
  );

  test("its kept page has the new time too", async () => {
    const page = await starAndMove();
    await eventually(() => readKept(page, TALK), expect.stringContaining(`"start":${NEW}`));
  });

  test("its old page is never shown, even if the new one could not be fetched", async () => {
    const page = await starAndMove(edge.pathPrefix + TALK);
    host.state.link = "down";
    await page.goto(host.url + TALK);
    expect(new URL(page.url()).pathname).toBe(`${edge.pathPrefix}/schedule/`);
    await eventually(
      () => shownTopics(page),
      expect.arrayContaining([expect.stringMatching(/wolfeschlegel/)]),
    );
  });
});

test("the notice of age stays in sight, and hides nothing at the page's end", async () => {
  const page = await openSchedule();
  await page.setViewportSize(PHONE.viewport);
  host.state.link = "down";
  await page.reload();
  await hydrated(page);
  for (const top of [0, 600, 100_000]) {
    await page.evaluate((y) => scrollTo({ top: y, behavior: "instant" }), top);
    const { y, height } = await page.locator(".kept-notice").boundingBox();
    expect(y + height).toBeCloseTo(PHONE.viewport.height, -1);
  }
  const [footer, line] = await Promise.all(
    ["footer", ".kept-notice"].map((name) => page.locator(name).boundingBox()),
  );
  expect(footer.y + footer.height).toBeCloseTo(line.y, 0);
  forgiveFailedRequests();
});

test("a link that hangs gives the kept copy, which gives way once the host answers again", async () => {
  const page = await openSchedule();
  host.state.link = "hanging";
  await page.goto(`${host.url}/schedule/`, { waitUntil: "domcontentloaded" });
  await eventually(() => notice(page), expect.stringContaining("This copy was saved"));
  await hydrated(page);
  host.restore();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await eventually(() => notice(page), "");
  forgiveFailedRequests();
});

test("nothing is kept of the editor, or of another site on the same origin", async () => {
  const page = await openSchedule(demo);
  host.state.origin = new URL(edge.url("")).origin;
  await page.goto(`${host.url}${edge.pathPrefix}/rules/`);
  await page.goto(`${host.url}/admin/`);
  expect((await keptPaths(page)).filter((path) => /^\/(admin|my-congress)/.test(path))).toEqual([]);
  expect(await keptPaths(page)).toContain("/schedule/");
  forgiveFailedRequests();
});

test("once the flag goes, the worker removes itself and all that it kept", async () => {
  const page = await openSchedule(demo);
  await page.evaluate(() => caches.open("another site's"));
  host.state.origin = new URL(shipped.url("")).origin;
  await page.goto(`${host.url}/schedule/`);
  const remains = () => Promise.all([caches.keys(), navigator.serviceWorker.getRegistrations()]);
  await eventually(() => page.evaluate(remains), [["another site's"], []]);
  forgiveFailedRequests();
});
