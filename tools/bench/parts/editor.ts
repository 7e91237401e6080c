import type { Page } from "playwright-core";
import { serveEditor } from "../../../src/node/admin/server";
import { type Bench, progress } from "../bench";
import type { Row } from "../rows";
import { median, repeat } from "../runs";
import { writeScaledContent } from "../scaled-content";

const AMOUNTS = { ambassadors: 5000, talks: 1400, photos: 0 };
const LISTS = ["ambassadors", "schedule"] as const;
const TARGET_MS = { open: 1000, save: 2000 };

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A new visit each time: the list's time includes loading the editor and the content, and the save's both checks. */
async function openAndSave(page: Page, address: string): Promise<{ open: number; save: number }> {
  const row = page.locator(".rows a").first();
  const open = await timed(() => page.goto(address, { waitUntil: "commit" }).then(() => row.waitFor()));
  await row.click();
  await page.locator("form input").first().fill(`Changed at ${Date.now()}`);
  const button = page.getByRole("button", { name: "Save", exact: true });
  await button.hover();
  const save = await timed(() => button.click().then(() => page.locator(".notice:not(.refused)").waitFor()));
  return { open, save };
}

/** How soon the editor shows a long list, and how soon it has checked and saved a change to it. */
export async function editorPart(bench: Bench): Promise<Row[]> {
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
  return rows;
}
