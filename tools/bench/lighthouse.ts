import { BROWSER_FLAGS } from "../browser";
import { SCORES } from "./targets";

export type Category = keyof typeof SCORES;

export const CATEGORIES = Object.keys(SCORES) as Category[];

export interface Audit {
  /** Out of 100, for the categories that were asked for. */
  scores: Partial<Record<Category, number>>;
  /** The checks that cost points, by category. */
  faults: Partial<Record<Category, string[]>>;
  firstPaintMs: number;
  largestPaintMs: number;
  blockingMs: number;
  layoutShift: number;
  /** Lighthouse's own measure of how fast this machine was at the time. */
  benchmarkIndex: number;
}

export type Auditor = (url: string, categories: Category[]) => Promise<Audit>;

async function audit(port: number, url: string, categories: Category[]): Promise<Audit> {
  const { default: lighthouse } = await import("lighthouse");
  // No other setting: Lighthouse's default is its mobile profile.
  const report = (await lighthouse(url, { port, onlyCategories: categories, logLevel: "silent" }))?.lhr;
  if (!report || report.runtimeError)
    throw new Error(`Lighthouse failed on ${url}: ${report?.runtimeError?.message}`);

  const present = (value: number | null | undefined, name: string): number => {
    if (typeof value === "number") return value;
    throw new Error(`Lighthouse gave no ${name} for ${url}.`);
  };
  const metric = (id: string): number => present(report.audits[id]?.numericValue, id);
  const score = (id: Category): number => Math.round(present(report.categories[id]?.score, id) * 100);
  const faults = (id: Category): string[] =>
    (report.categories[id]?.auditRefs ?? [])
      .filter((check) => check.weight > 0 && (report.audits[check.id]?.score ?? 1) < 1)
      .map((check) => check.id);
  return {
    scores: Object.fromEntries(categories.map((id) => [id, score(id)])),
    faults: Object.fromEntries(categories.map((id) => [id, faults(id)])),
    firstPaintMs: metric("first-contentful-paint"),
    largestPaintMs: metric("largest-contentful-paint"),
    blockingMs: metric("total-blocking-time"),
    layoutShift: metric("cumulative-layout-shift"),
    benchmarkIndex: report.environment.benchmarkIndex,
  };
}

/** Gives Lighthouse a browser of its own: Playwright would attach to its tabs and change their timing. */
export async function withLighthouse<T>(
  chromePath: string,
  use: (auditor: Auditor) => Promise<T>,
): Promise<T> {
  const { launch } = await import("chrome-launcher");
  const chrome = await launch({ chromePath, chromeFlags: ["--headless", ...BROWSER_FLAGS] });
  try {
    return await use((url, categories) => audit(chrome.port, url, categories));
  } finally {
    chrome.kill();
  }
}
