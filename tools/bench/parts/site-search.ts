import path from "node:path";
import { SEARCH_PATH } from "../../../src/lib/addresses/routes";
import { createSiteSearch } from "../../../src/lib/search/site-index";
import { prepareWorkspace } from "../../workspace";
import { type Bench, progress } from "../bench";
import { measureBytes } from "../bytes";
import { copyWithSettings } from "../content";
import { generatePapers } from "../large-edition";
import { CPU_SLOWDOWN } from "../phone";
import { median, repeat, type Row, runAlternately } from "../rows";
import { type Query, timeSearches } from "../search-timing";
import { BUDGETS, LIMITS } from "../targets";
import { prepareRebuild } from "./rebuild";

const PAPERS = generatePapers(2000);
const LARGE = `${PAPERS.length} papers`;

/** A copy of the chosen content with the search on or off, and with the 2,000 papers if it `isLarge`. */
const writeContent = (bench: Bench, search: boolean, isLarge: boolean): string =>
  copyWithSettings(
    bench.settings.content,
    bench.scratch("site-search"),
    { search },
    isLarge ? PAPERS : undefined,
  );

/** Times a rebuild in turns, in a workspace with the search and in one without. Both keep their last build. */
async function compareRebuilds(
  bench: Bench,
  [on, off]: readonly [string, string],
  isLarge: boolean,
): Promise<Row> {
  const ours = await prepareRebuild(writeContent(bench, true, isLarge), bench.scratch("with-search"), on);
  const theirs = await prepareRebuild(
    writeContent(bench, false, isLarge),
    bench.scratch("without-search"),
    off,
  );
  const [withSearch, without] = await runAlternately(bench.settings.runs, ours, theirs);
  return {
    measure: "Rebuild ÷ one without the search",
    subject: isLarge ? LARGE : "the chosen content",
    unit: "ratio",
    target: LIMITS.rebuildWithSearchToWithout,
    value: median(withSearch) / median(without),
    note: `${median(withSearch).toFixed(1)} s ÷ ${median(without).toFixed(1)} s`,
    readings: { withSearch, without },
  };
}

async function compareOtherPages(bench: Bench, on: string, off: string): Promise<Row> {
  progress("weighing the other pages");
  const weigh = async (url: string): Promise<number> =>
    (await measureBytes(await bench.browser(), url)).total;
  const gains: Record<string, number> = {};
  for (const page of bench.pages())
    gains[page.name] = (await weigh(on + page.path)) - (await weigh(off + page.path));
  return {
    measure: "Gain from the search, gzipped",
    subject: "any other page",
    unit: "bytes",
    target: BUDGETS.searchOnOtherPages,
    value: Math.max(...Object.values(gains)),
    readings: gains,
  };
}

/** The commonest word, an author, the beginning of a word, a whole title, two common words, and no match. */
async function chooseQueries(searchUrl: string): Promise<Query[]> {
  const counts = new Map<string, number>();
  for (const word of PAPERS.flatMap(({ title }) => title.toLowerCase().split(" ")))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  const [first = "", second = ""] = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const { title = "", authors = [] } = PAPERS[1000] ?? {};
  const terms = [first, authors[0] ?? "", second.slice(0, 3), title, `${first} ${second}`, "nobody at all"];
  const search = createSiteSearch(async (name) => (await fetch(searchUrl + name)).json());
  return Promise.all(terms.map(async (term) => ({ term, count: (await search(term, 0)).total })));
}

async function measureSearches(bench: Bench, site: string): Promise<Row[]> {
  progress(`searching ${LARGE}`);
  const [url, browser] = [site + SEARCH_PATH, await bench.browser()];
  const queries = await chooseQueries(url);
  const sizes: Record<string, number> = {};
  for (const { term } of queries)
    sizes[term] = (await measureBytes(browser, `${url}?q=${encodeURIComponent(term)}`)).total;

  // The first search of a visit also loads the manifest, so another comes before those that are timed.
  const opening = { term: "nothing whatsoever", count: 0 };
  const visits = await repeat(bench.settings.runs, () => timeSearches(browser, url, [opening, ...queries]));
  const times = queries.map((query, index) => ({
    ...query,
    delays: visits.map((each) => each[index + 1] ?? NaN),
  }));
  return [
    {
      measure: "First search with its page, gzipped",
      subject: LARGE,
      unit: "bytes",
      target: BUDGETS.firstSiteSearch,
      value: Math.max(...Object.values(sizes)),
      note: `the heaviest of ${queries.length} terms`,
      readings: sizes,
    },
    {
      measure: "Later results after the debounce",
      subject: LARGE,
      unit: "ms",
      target: LIMITS.laterSiteSearchMs,
      value: Math.max(...times.map(({ delays }) => median(delays))),
      note: `the slowest of ${queries.length} terms, CPU slowed ${CPU_SLOWDOWN}×`,
      readings: times,
    },
  ];
}

/** What the search of the whole site costs a rebuild, the other pages, and a visitor who uses it. */
export async function benchSiteSearch(bench: Bench): Promise<Row[]> {
  const { workspace, content } = bench.settings;
  const workspaces = [
    workspace,
    await prepareWorkspace(`${path.basename(workspace)}-without-search`),
  ] as const;
  const serve = (each: string): Promise<string> => bench.serve(path.join(each, "public"), content);
  const usualRebuild = await compareRebuilds(bench, workspaces, false);
  const otherPages = await compareOtherPages(bench, await serve(workspaces[0]), await serve(workspaces[1]));
  const largeRebuild = await compareRebuilds(bench, workspaces, true);
  return [otherPages, ...(await measureSearches(bench, await serve(workspace))), usualRebuild, largeRebuild];
}
