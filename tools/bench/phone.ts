import type { Browser, Page } from "playwright-core";

/** The screen of Lighthouse's mobile profile. */
export const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
} as const;

/** What Lighthouse applies for "slow 4G" when it throttles for real: milliseconds, and bytes a second. */
export const SLOW_LINK = { latency: 562.5, downloadThroughput: 188_744, uploadThroughput: 86_400 } as const;

export const CPU_SLOWDOWN = 4;

export const PATIENCE_MS = 90_000;

/** Runs `visit` on a phone with an empty cache. */
export async function onPhone<T>(browser: Browser, visit: (page: Page) => Promise<T>): Promise<T> {
  const context = await browser.newContext(PHONE);
  context.setDefaultTimeout(PATIENCE_MS);
  try {
    return await visit(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Slows the page's processor and, if asked, its link. Nothing is simulated: the page really waits. */
export async function slowDown(page: Page, options: { link: boolean }): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  if (!options.link) return;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...SLOW_LINK });
}

/** Opens a page and waits until React has taken over. An error page would give good figures, so it is refused. */
export async function openHydrated(page: Page, url: string): Promise<void> {
  const response = await page.goto(url);
  if (!response?.ok()) throw new Error(`${url} answered with status ${response?.status()}.`);
  await page.waitForSelector("html[data-hydrated]", { state: "attached" });
}
