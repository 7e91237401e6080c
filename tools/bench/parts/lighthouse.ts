import { type Bench, progress } from "../bench";
import { FORMATS, median, repeat, type Row, runAlternately } from "../rows";
import { LIMITS, SCORES } from "../targets";
import { BROWSER_FLAGS } from "../../browser";
import type { Browser } from "playwright-core";
import { onPhone, openHydrated, slowDown } from "../phone";

const SETTLE_MS = 1000;

/**
 * The sum of all layout shifts on a slow phone, until after hydration and the font. Lighthouse watches an
 * unthrottled load, in which the font may arrive before there is anything to shift.
 */
function measureThrottledLayoutShift(browser: Browser, url: string): Promise<number> {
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

export type Category = keyof typeof SCORES;

const CATEGORIES = Object.keys(SCORES) as Category[];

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
async function withLighthouse<T>(chromePath: string, use: (auditor: Auditor) => Promise<T>): Promise<T> {
  const { launch } = await import("chrome-launcher");
  const chrome = await launch({ chromePath, chromeFlags: ["--headless", ...BROWSER_FLAGS] });
  try {
    return await use((url, categories) => audit(chrome.port, url, categories));
  } finally {
    chrome.kill();
  }
}

function buildScoreRows(subject: string, audits: Audit[]): Row[] {
  return CATEGORIES.map((category) => {
    const readings = audits.map(({ scores }) => scores[category] ?? NaN);
    const value = median(readings);
    const faults = new Set(audits.flatMap((audit) => audit.faults[category] ?? []));
    const note = value < 100 ? [...faults].join(", ") : undefined;
    return {
      measure: `Lighthouse ${category}`,
      subject,
      unit: "score",
      target: SCORES[category],
      value,
      note,
      readings,
    };
  });
}

function buildPaintRow(subject: string, page: Audit[], floor: Audit[]): Row {
  const paint = (audits: Audit[]): number => median(audits.map(({ largestPaintMs }) => largestPaintMs));
  return {
    measure: "Largest paint ÷ the floor's",
    subject,
    unit: "ratio",
    target: LIMITS.paintToFloor,
    value: paint(page) / paint(floor),
    note: `${FORMATS.ms(paint(page))} ÷ ${FORMATS.ms(paint(floor))}`,
    readings: { page, floor },
  };
}

function buildShiftRow(subject: string, audits: Audit[], throttled: number[]): Row {
  const lighthouse = audits.map(({ layoutShift }) => layoutShift);
  return {
    measure: "Layout shift, worst run",
    subject,
    unit: "shift",
    target: LIMITS.layoutShift,
    value: Math.max(...lighthouse, ...throttled),
    readings: { lighthouse, throttled },
  };
}

/** Measures Lighthouse's scores, Largest Contentful Paint against the script-free baseline, and layout shift. */
export async function benchLighthouse(bench: Bench): Promise<Row[]> {
  const { runs, browserPath } = bench.settings;
  const [site, floorSite] = [await bench.url("page"), await bench.url("floor")];
  return withLighthouse(browserPath, async (audit) => {
    const rows: Row[] = [];
    for (const { name, path } of bench.pages()) {
      progress(`Lighthouse on ${path}`);
      const [page, floor] = await runAlternately(
        runs,
        () => audit(site + path, CATEGORIES),
        () => audit(floorSite + path, ["performance"]),
      );
      const shifts = await repeat(runs, async () =>
        measureThrottledLayoutShift(await bench.browser(), site + path),
      );
      rows.push(
        ...buildScoreRows(name, page),
        buildPaintRow(name, page, floor),
        buildShiftRow(name, page, shifts),
      );
    }
    return rows;
  });
}
