import type { Browser } from "playwright-core";
import { onPhone, openHydrated, slowDown } from "./phone";

const SETTLE_MS = 1000;

/**
 * The sum of all layout shifts on a slow phone, until after hydration and the font. Lighthouse watches an
 * unthrottled load, in which the font may arrive before there is anything to shift.
 */
export function throttledLayoutShift(browser: Browser, url: string): Promise<number> {
  return onPhone(browser, async (page) => {
    await slowDown(page, { link: true });
    await openHydrated(page, url);
    return page.evaluate(async (settleMs) => {
      await document.fonts.ready;
      await new Promise((resolve) => setTimeout(resolve, settleMs));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
      return shifts.reduce((sum, { value }) => sum + value, 0);
    }, SETTLE_MS);
  });
}
