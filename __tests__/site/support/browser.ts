import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { serveSite } from "../../../src/host/server";
import { BROWSER_FLAGS, findQuickestBrowser } from "../../../tools/browser";
import { keptFolder, type SiteName, SITES } from "./sites";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const NO_SCRIPT = { javaScriptEnabled: false };

export interface Visit extends BrowserContextOptions {
  /** Fixes the visitor's clock. */
  now?: string;
  /** Holds Gatsby's scripts back until `letScriptsIn`. */
  slowScripts?: boolean;
  before?: (page: Page) => Promise<unknown>;
}

let browser: Promise<Browser> | undefined;
const gates = new Map<Page, () => void>();

/** What the open pages have logged as errors. A test fails on any that it has not taken out. */
export const pageErrors: string[] = [];

export const theBrowser = () =>
  (browser ??= findQuickestBrowser().then((executablePath) =>
    chromium.launch({ executablePath, args: BROWSER_FLAGS }),
  ));

afterEach(async () => {
  const errors = pageErrors.splice(0);
  for (const context of (await browser)?.contexts() ?? []) await context.close();
  pageErrors.length = 0;
  expect(errors).toEqual([]);
});

afterAll(async () => (await browser)?.close());

export async function hydrated(page: Page) {
  await page.waitForSelector("html[data-hydrated]", { state: "attached" });
  await settled(page);
}

export const settled = (page: Page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

export async function letScriptsIn(page: Page) {
  gates.get(page)();
  await hydrated(page);
}

export async function visit(url: string, { now, slowScripts, before, ...options }: Visit = {}) {
  const context = await (
    await theBrowser()
  ).newContext({ ...DESKTOP, timezoneId: "America/Los_Angeles", serviceWorkers: "block", ...options });
  const page = await context.newPage();
  page.on(
    "console",
    (message) => message.type() === "error" && pageErrors.push(`${page.url()}: ${message.text()}`),
  );
  page.on("pageerror", (error) => pageErrors.push(`${page.url()}: ${error.message}`));
  page.on("request", (request) => {
    if (!request.url().startsWith(new URL(url).origin))
      pageErrors.push(`A request left the site: ${request.url()}`);
  });
  if (now) await page.clock.setFixedTime(new Date(now));
  if (slowScripts) {
    const gate = new Promise<void>((resolve) => gates.set(page, resolve));
    await page.route("**/*.js", (route) => gate.then(() => route.continue()));
  }
  await before?.(page);
  await page.goto(url);
  if (options.javaScriptEnabled !== false && !slowScripts) await hydrated(page);
  return page;
}

/** Serves a built site, as a host would, for the tests of one file. */
export function servedSite(name: SiteName, root = keptFolder(name)) {
  let server: Awaited<ReturnType<typeof serveSite>>;
  const { pathPrefix } = SITES[name];
  beforeAll(async () => (server = await serveSite({ root, pathPrefix, port: 0 })));
  afterAll(() => server.close());
  function url(path: string) {
    if (!fs.existsSync(root)) throw new Error(`The ${name} site has not been built. Add it to SITES.`);
    return server.url + path;
  }
  return { name, root, pathPrefix, url, open: (path: string, options?: Visit) => visit(url(path), options) };
}

/** Waits until `read` gives `expected`, and fails with the difference if it never does. */
export async function eventually(read: () => unknown, expected: unknown, patience = 15_000) {
  for (const end = Date.now() + patience; ; await sleep(50)) {
    try {
      return expect(await read()).toEqual(expected);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** The texts that show, each on one line. */
export const textsOf = async (locator: Locator) =>
  (await locator.filter({ visible: true }).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

export const textOf = async (locator: Locator) => (await textsOf(locator)).join(" ");

export const attributesOf = (locator: Locator, name: string) =>
  locator.evaluateAll(
    (elements, attribute) => elements.map((element) => element.getAttribute(attribute)),
    name,
  );

export const focused = (page: Page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    return element.getAttribute("aria-label") ?? (element.tagName === "MAIN" ? "main" : element.textContent);
  });
