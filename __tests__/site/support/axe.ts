import axe from "axe-core";
import type { Page } from "playwright-core";

/** Every rule of axe: WCAG up to 2.2 AA, and its best practices. */
export async function violations(page: Page) {
  await page.evaluate(axe.source);
  const results: axe.AxeResults = await page.evaluate(
    `axe.run({ rules: { "target-size": { enabled: true } } })`,
  );
  expect(results.passes.length).toBeGreaterThan(5);
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
  );
}

/** How far the page scrolls sideways. */
export const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
