import type { Browser, Page } from "playwright-core";
import type { Ambassador } from "../../src/content/model";
import { createSearch } from "../../src/lib/search/list-search";
import { onPhone, openHydrated, PATIENCE_MS, slowDown } from "./phone";

export const DEBOUNCE_MS = 300;

const BOX = "input[type=search]";

export interface Query {
  term: string;
  /** How many entries it must find. */
  count: number;
}

/** Milliseconds since the navigation began. */
export interface Moments {
  typed?: number;
  /** The end of the frame that shows the right count. */
  answered: number;
}

type Watched = typeof globalThis & { searchMoments: Promise<Moments> };

export function chooseQuery(ambassadors: readonly Ambassador[], term: string): Query {
  const search = createSearch(ambassadors, ({ id, name, university }) => [id, name, university]);
  return { term, count: search(term).length };
}

/** Runs in the page, so that the times are the page's own. With `typeEarly`, it fills the box once there is one. */
function watchSearch(task: Query & { box: string; typeEarly: boolean; patienceMs: number }): void {
  const moments: Omit<Moments, "answered"> = {};
  const answer = new RegExp(`Found ${task.count} `);
  addEventListener("input", (event) => (moments.typed = event.timeStamp), true);
  (globalThis as Watched).searchMoments = new Promise((resolve, reject) => {
    setTimeout(
      () => reject(new Error(`The search for "${task.term}" never found ${task.count}.`)),
      task.patienceMs,
    );
    new MutationObserver((_, observer) => {
      const box = document.querySelector<HTMLInputElement>(task.box);
      if (box && task.typeEarly && moments.typed === undefined) {
        box.value = task.term;
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }
      const texts = [...document.querySelectorAll("[role=status]")].map((status) => status.textContent ?? "");
      if (moments.typed === undefined || !texts.some((text) => answer.test(text.replace(/,/g, "")))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ ...moments, answered: performance.now() })));
    }).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

const readMoments = (page: Page): Promise<Moments> =>
  page.evaluate(() => (globalThis as Watched).searchMoments);

/** A first visit on a slow link, by someone who types as soon as the box is there. */
export function timeFirstSearch(browser: Browser, url: string, query: Query): Promise<Moments> {
  return onPhone(browser, async (page) => {
    await slowDown(page, { link: true });
    await page.addInitScript(watchSearch, { ...query, box: BOX, typeEarly: true, patienceMs: PATIENCE_MS });
    await page.goto(url);
    return readMoments(page);
  });
}

/** For each query in turn, the time from the end of the debounce to its results, on a slow processor. */
export function timeSearches(browser: Browser, url: string, queries: readonly Query[]): Promise<number[]> {
  return onPhone(browser, async (page) => {
    await slowDown(page, { link: false });
    await openHydrated(page, url);
    const delays: number[] = [];
    for (const query of queries) {
      await page.locator(BOX).selectText();
      await page.evaluate(watchSearch, { ...query, box: BOX, typeEarly: false, patienceMs: PATIENCE_MS });
      await page.keyboard.insertText(query.term);
      const { typed = NaN, answered } = await readMoments(page);
      delays.push(answered - typed - DEBOUNCE_MS);
    }
    return delays;
  });
}
