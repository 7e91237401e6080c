import path from "node:path";
import type { Page } from "playwright-core";
import { serveEditor } from "../../../src/node/admin/server";
import { PROJECT_ROOT } from "../../workspace";
import { type Bench, progress } from "../bench";
import { median, repeat, type Row } from "../rows";
import { writeScaledContent } from "../scaled-content";

const AMOUNTS = { ambassadors: 5000, talks: 1400, photos: 0 };
const LISTS = ["ambassadors", "schedule"] as const;
const TARGET_MS = { open: 1000, save: 2000, preview: 200 };

async function measureTime(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Each run opens the editor afresh. The time for the list includes loading, and the time for a save includes the
 * checks before and after it.
 */
async function openAndSave(page: Page, address: string): Promise<{ open: number; save: number }> {
  const row = page.locator(".rows a").first();
  const open = await measureTime(() => page.goto(address, { waitUntil: "commit" }).then(() => row.waitFor()));
  await row.click();
  await page.locator("form input").first().fill(`Changed at ${Date.now()}`);
  const button = page.getByRole("button", { name: "Save", exact: true });
  await button.hover();
  const save = await measureTime(() =>
    button.click().then(() => page.locator(".notice:not(.refused)").waitFor()),
  );
  return { open, save };
}

/** The time from each key to the change in the preview's frame, measured inside the page. Nothing is saved. */
const WATCH_KEYS = `{
  window.delays = [];
  let pressedAt;
  addEventListener("keydown", () => (pressedAt = performance.now()), true);
  new MutationObserver(() => {
    if (pressedAt) delays.push(performance.now() - pressedAt);
    pressedAt = undefined;
  }).observe(document.querySelector("iframe").contentDocument.querySelector("h1"), { childList: true, subtree: true });
}`;

const KEYS = 15;

async function measurePreview(bench: Bench): Promise<Row> {
  progress("typing beside the preview");
  const server = await serveEditor({ dir: path.join(PROJECT_ROOT, "examples/demo") });
  const page = await (await bench.browser()).newPage({ viewport: { width: 1440, height: 900 } });
  try {
    await page.goto(`${server.url}/#/collections/settings/entries/event`);
    await page.frameLocator("iframe").locator("h1").waitFor();
    await page.waitForLoadState("networkidle");
    await page.evaluate(WATCH_KEYS);
    await page.getByLabel("Long name").first().focus();
    for (let keys = 1; keys <= KEYS; keys += 1) {
      await page.keyboard.press("x");
      await page.waitForFunction(
        (amount) => (window as unknown as { delays: number[] }).delays.length >= amount,
        keys,
      );
    }
    const readings = await page.evaluate<number[]>("delays");
    const row = { measure: "Preview follows a key", subject: "the demo's home page", unit: "ms" } as const;
    return { ...row, target: TARGET_MS.preview, value: median(readings), readings };
  } finally {
    await page.close();
    await server.close();
  }
}

/** How soon the editor shows a long list, has checked and saved a change to it, and follows a key in its preview. */
export async function benchEditor(bench: Bench): Promise<Row[]> {
  const dir = bench.scratch("editor");
  await writeScaledContent(dir, AMOUNTS);
  const server = await serveEditor({ dir });
  const rows: Row[] = [];
  try {
    for (const list of LISTS) {
      progress(`editing ${list}`);
      const readings = await repeat(bench.settings.runs, async () => {
        const page = await (await bench.browser()).newPage({ viewport: { width: 1440, height: 900 } });
        return openAndSave(page, `${server.url}/#/collections/${list}`).finally(() => page.close());
      });
      const subject = list === "schedule" ? `${AMOUNTS.talks} talks` : `${AMOUNTS.ambassadors} ambassadors`;
      const row = { subject, unit: "ms", readings } as const;
      rows.push(
        {
          ...row,
          measure: "Editor opens a list",
          target: TARGET_MS.open,
          value: median(readings.map(({ open }) => open)),
          note: "from an empty browser cache",
        },
        {
          ...row,
          measure: "Editor checks and saves",
          target: TARGET_MS.save,
          value: median(readings.map(({ save }) => save)),
        },
      );
    }
  } finally {
    await server.close();
  }
  return [...rows, await measurePreview(bench)];
}
