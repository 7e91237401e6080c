import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, Page, Request } from "playwright-core";
import { onPhone, openHydrated, PATIENCE_MS } from "./phone";

export interface PageBytes {
  /** External scripts. Inline ones count in `total`, with the HTML. */
  script: number;
  images: number;
  total: number;
  /** The addresses that were counted. */
  urls: string[];
}

export interface Asked {
  url: string;
  isPrefetch: boolean;
  /** Playwright's name for what the browser wanted, such as "script" or "xhr". */
  type: string;
}

const QUIET_MS = 500;
const ALREADY_COMPRESSED = /^(image\/(avif|webp|png|jpeg|gif)|font\/woff2?|video\/|audio\/)/;

/** What a body costs on the wire, whatever compression the server at hand chose. */
export function getTransferSize(contentType: string, body: Buffer): number {
  return ALREADY_COMPRESSED.test(contentType) ? body.length : gzipSync(body).length;
}

/**
 * Lists the URLs that the page needs, without duplicates. Gatsby's prefetches for other pages are left out, but the
 * page's `own` files always count.
 */
export function listNeededUrls(asked: readonly Asked[], own: readonly string[]): string[] {
  const prefetched = new Set(asked.filter(({ isPrefetch }) => isPrefetch).map(({ url }) => url));
  const needed = asked.filter(({ url, isPrefetch, type }) => {
    if (own.includes(url)) return true;
    return !isPrefetch && !(prefetched.has(url) && ["xhr", "fetch"].includes(type));
  });
  return [...new Set(needed.map(({ url }) => url))];
}

/** Records the page's requests, and can wait until the network is idle. */
function watchRequests(page: Page): { requests: Request[]; waitForIdleNetwork(): Promise<void> } {
  const requests: Request[] = [];
  const open = new Set<Request>();
  page.on("request", (request) => {
    if (!request.url().startsWith("http")) return;
    requests.push(request);
    open.add(request);
  });
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));

  async function waitForIdleNetwork(): Promise<void> {
    for (let waited = 0; waited < PATIENCE_MS; waited += QUIET_MS) {
      const [count, wasIdle] = [requests.length, open.size === 0];
      await sleep(QUIET_MS);
      // A round trip through the page, so that a busy one is not taken for a finished one.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      if (wasIdle && requests.length === count) return;
    }
    throw new Error(`${page.url()} never stops making requests.`);
  }
  return { requests, waitForIdleNetwork };
}

/** Goes down the page half a screen at a time, as slowly as its pictures arrive. */
async function scrollThrough(page: Page): Promise<void> {
  for (let moved = true; moved;) {
    moved = await page.evaluate(async () => {
      const before = scrollY;
      scrollBy({ top: innerHeight / 2, behavior: "instant" });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
      const inView = [...document.images].filter((image) => {
        const { top, bottom, height } = image.getBoundingClientRect();
        return height > 0 && bottom > 0 && top < innerHeight;
      });
      await Promise.allSettled(inView.map((image) => image.decode()));
      return scrollY > before;
    });
  }
}

function listOwnUrls(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { loader = "", preload = "" } =
      document.querySelector<HTMLElement>("script[data-loader]")?.dataset ?? {};
    return (`${loader} ${preload}`.match(/\S+/g) ?? []).map(
      (address) => new URL(address, location.href).href,
    );
  });
}

async function describe(request: Request): Promise<Asked> {
  const headers = await request.allHeaders();
  const isPrefetch = /prefetch/.test(headers["sec-purpose"] ?? headers.purpose ?? "");
  return { url: request.url(), isPrefetch, type: request.resourceType() };
}

/** What a first visit on a phone downloads, in gzipped bytes, until the page is hydrated and at rest. */
export function measureBytes(
  browser: Browser,
  url: string,
  options: { scroll?: boolean } = {},
): Promise<PageBytes> {
  return onPhone(browser, async (page) => {
    const { requests, waitForIdleNetwork: quiet } = watchRequests(page);
    await openHydrated(page, url);
    if (options.scroll) await scrollThrough(page);
    await quiet();

    const asked = await Promise.all(requests.filter((request) => !request.redirectedTo()).map(describe));
    const bytes = { script: 0, images: 0, total: 0, urls: listNeededUrls(asked, await listOwnUrls(page)) };
    for (const address of bytes.urls) {
      // Fetched again, because the browser does not keep every body for its debugger.
      const response = await page.request.get(address);
      if (!response.ok())
        throw new Error(`${url} needs ${address}, which answered with status ${response.status()}.`);
      const type = response.headers()["content-type"] ?? "";
      const size = getTransferSize(type, await response.body());
      bytes.total += size;
      if (type.includes("javascript")) bytes.script += size;
      if (type.startsWith("image/")) bytes.images += size;
    }
    return bytes;
  });
}
