import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import type { Bench } from "./bench";
import { CPU_SLOWDOWN, onPhone, openHydrated, slowDown } from "./phone";
import { median, repeat, type Row } from "./rows";

const RESPONSE_LIMIT_MS = 200;

/** A visitor's pause between two steps, in which the page does what it left for idle time. */
const PAUSE_MS = 1500;

interface Step {
  name: string;
  act: (page: Page) => Promise<unknown>;
  /** A selector that finds something once the step has had its effect, and nothing before. */
  shows: string;
}

const OPEN_DAY = ".is-open";

export const TALK_STEPS: readonly Step[] = [
  { name: "a star", act: (page) => page.locator(".star").first().tap(), shows: ".star[aria-pressed=true]" },
  {
    name: "a change of day",
    act: (page) => page.locator("#day3-tab").tap(),
    shows: `#day3${OPEN_DAY}`,
  },
  {
    name: "a letter typed",
    act: (page) => page.locator("#filter-words").press("z"),
    shows: `${OPEN_DAY} article[hidden]`,
  },
  {
    name: "clearing the filter",
    act: (page) => page.locator("[role=status] + button").tap(),
    shows: "[role=status]:empty",
  },
  {
    name: "a room chosen",
    act: (page) => page.locator("select[name=room]").press("ArrowDown"),
    shows: `${OPEN_DAY} article[hidden]`,
  },
];

const key =
  (name: string): Step["act"] =>
  (page) =>
    page.locator("#filter-words").press(name);

const PAPERS_SHOWN = `${OPEN_DAY} .session-papers`;

/** The papers are fetched when the box gets the focus, so a letter typed at that very moment waits for their file. */
export const HASTY_STEP: Step = {
  name: "a letter typed before the papers are there",
  act: key("b"),
  shows: PAPERS_SHOWN,
};

/** Nearly all papers have a "b", and none has "bq". */
export const PAPER_STEPS: readonly Step[] = [
  {
    name: "a tap in the box",
    act: (page) => page.locator("#filter-words").tap(),
    shows: "#filter-words:focus",
  },
  { name: "the first letter", act: key("b"), shows: PAPERS_SHOWN },
  { name: "a letter that no paper matches", act: key("q"), shows: `${OPEN_DAY}:not(:has(.session-papers))` },
  { name: "a letter taken back", act: key("Backspace"), shows: PAPERS_SHOWN },
];

/** A term of three letters is also looked for in the abstracts. Many of them have this one. */
export const ABSTRACT_QUERY = "?q=ing";

export const ABSTRACT_STEPS: readonly Step[] = [
  {
    name: "a letter that no abstract matches",
    act: key("q"),
    shows: `${OPEN_DAY}:not(:has(.session-papers))`,
  },
  { name: "a letter that leaves a search of the abstracts", act: key("Backspace"), shows: PAPERS_SHOWN },
];

type Timed = typeof globalThis & { stepTime: Promise<number> };

/** Runs in the page: from the tap or the key to the end of the frame that shows its effect. */
function watchStep(shows: string): void {
  if (document.querySelector(shows)) throw new Error(`${shows} is there before the step.`);
  const acted = new Promise<Event>((resolve) => {
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, resolve, { capture: true, once: true });
  });
  (globalThis as Timed).stepTime = acted.then(async ({ timeStamp }) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(shows));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - timeStamp;
  });
}

/** The milliseconds that each step takes on a phone with a slowed processor, by the step's name. */
function timeSteps(browser: Browser, url: string, steps: readonly Step[]): Promise<Record<string, number>> {
  return onPhone(browser, async (page) => {
    await slowDown(page, { link: false });
    await openHydrated(page, url);
    const times: Record<string, number> = {};
    for (const { name, act, shows } of steps) {
      await sleep(PAUSE_MS);
      await page.evaluate(watchStep, shows);
      await act(page);
      times[name] = await page.evaluate(() => (globalThis as Timed).stepTime);
    }
    return times;
  });
}

/** How soon the schedule at `url` answers each step. */
export async function measureResponses(
  bench: Bench,
  url: string,
  subject: string,
  steps: readonly Step[],
): Promise<Row[]> {
  const visits = await repeat(bench.settings.runs, async () => timeSteps(await bench.browser(), url, steps));
  return steps.map(({ name }) => {
    const readings = visits.map((times) => times[name] ?? NaN);
    return {
      measure: `Response to ${name}`,
      subject,
      unit: "ms",
      target: RESPONSE_LIMIT_MS,
      value: median(readings),
      note: `CPU slowed ${CPU_SLOWDOWN}×`,
      readings,
    };
  });
}
