import { PAGES } from "../../../src/lib/addresses/routes";
import { type Bench, progress } from "../bench";
import { outlineContent } from "../content";
import { CPU_SLOWDOWN } from "../phone";
import { FORMATS, median, repeat, type Row, runAlternately } from "../rows";
import { writeScaledContent } from "../scaled-content";
import { type Moments, chooseQuery, timeFirstSearch, timeSearches } from "../search-timing";
import { LIMITS } from "../targets";

const LONG_LIST = 5000;

/** Many results, one, some by way of an accent, none, and all. No two in a row have the same count. */
const TERMS = ["university", "amb-04999", "jose", "nobody at all", "a"];

async function measureFirstSearch(bench: Bench): Promise<Row> {
  const { content, runs } = bench.settings;
  const row = {
    measure: "Search responds ÷ stock scripts",
    subject: "ambassadors",
    unit: "ratio",
    target: LIMITS.searchReadyToStock,
  } as const;
  const query = chooseQuery(content.ambassadors, content.ambassadors.at(-1)?.id ?? "");
  if (query.count === content.ambassadors.length) return { ...row, note: "too few ambassadors to search" };

  const [site, stockSite, browser] = [
    await bench.url("page"),
    await bench.url("stock"),
    await bench.browser(),
  ];
  progress("searching on a slow link");
  const [page, stock] = await runAlternately(
    runs,
    () => timeFirstSearch(browser, site + PAGES.ambassadors, query),
    () => timeFirstSearch(browser, stockSite + PAGES.ambassadors, query),
  );
  const answered = (visits: Moments[]): number => median(visits.map((visit) => visit.answered));
  return {
    ...row,
    value: answered(page) / answered(stock),
    note: `${FORMATS.ms(answered(page))} ÷ ${FORMATS.ms(answered(stock))}`,
    readings: { query, page, stock },
  };
}

async function measureLongList(bench: Bench): Promise<Row> {
  const dir = bench.scratch("long-list");
  await writeScaledContent(dir, { ambassadors: LONG_LIST, talks: 0, photos: 0 });
  const content = outlineContent(dir);
  const url = (await bench.buildAndServe(content)) + PAGES.ambassadors;

  progress(`searching ${LONG_LIST} ambassadors`);
  const queries = TERMS.map((term) => chooseQuery(content.ambassadors, term));
  const visits = await repeat(bench.settings.runs, async () =>
    timeSearches(await bench.browser(), url, queries),
  );
  const readings = queries.map((query, index) => ({
    ...query,
    delays: visits.map((delays) => delays[index] ?? NaN),
  }));
  return {
    measure: "Results after the debounce",
    subject: `${LONG_LIST} ambassadors`,
    unit: "ms",
    target: LIMITS.searchAfterDebounceMs,
    value: Math.max(...readings.map(({ delays }) => median(delays))),
    note: `the slowest of ${TERMS.length} terms, CPU slowed ${CPU_SLOWDOWN}×`,
    readings,
  };
}

/** How soon the search works on a slow link, and how fast it is on a long list. */
export async function searchPart(bench: Bench): Promise<Row[]> {
  return [await measureFirstSearch(bench), await measureLongList(bench)];
}
