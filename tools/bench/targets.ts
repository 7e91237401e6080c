/** Gzipped bytes, prefetches left out. A kB is 1,000 bytes. They hold on any machine, so the tests keep them too. */
export const BUDGETS = {
  script: 92_000,
  scriptWithPhotos: 115_000,
  /** All that a page with no React needs, before its photos. */
  pageWithoutReact: 55_000,
  /** All that the demo's schedule page needs. */
  schedulePage: 145_000,
  /** All that a page with eight large photos needs, scrolled through on a phone. */
  gallery: 500_000,
  /** All that a first search of a site with 2,000 papers needs, with the search page. */
  firstSiteSearch: 200_000,
  /** What `search` may add to any other page. */
  searchOnOtherPages: 1_000,
} as const;

/** The least that each of Lighthouse's categories must score. */
export const SCORES = { performance: 99, accessibility: 100, "best-practices": 100, seo: 100 } as const;

/** The most that each of the other measures may be. */
export const LIMITS = {
  paintToFloor: 1.15,
  searchReadyToStock: 1.25,
  layoutShift: 0.01,
  searchAfterDebounceMs: 100,
  laterSiteSearchMs: 200,
  rebuildWithSearchToWithout: 1.1,
  twoLanguagesToOne: 1.5,
  rebuildToBareGatsby: 1.6,
  waitToPlainTools: 0.5,
  tenfoldCost: 10,
  photosProcessedAgain: 0,
} as const;

/** The script budget of the page with this HTML. */
export function getScriptBudget(html: string): number {
  if (!/<[^<>]+ data-gatsby-image-wrapper/.test(html)) return BUDGETS.script;
  return BUDGETS.scriptWithPhotos;
}
