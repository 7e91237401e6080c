// Remakes the pictures in docs/ from the examples as they are today.
import path from "node:path";
import { Command, Option } from "commander";
import { type Browser, chromium, type Page } from "playwright-core";
import sharp, { type Sharp } from "sharp";
import { runCommand } from "../src/cli/run-command";
import { serveSite, type SiteServer } from "../src/host/server";
import { serveEditor } from "../src/node/admin/server";
import { BROWSER_FLAGS, findQuickestBrowser } from "./browser";
import { buildSite, prepareWorkspace, PROJECT_ROOT } from "./workspace";

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 900 };
const GAP = 40;

/** Each example is seen a few weeks before it meets, so that a new picture differs only where the site does. */
const SEEN_AT = { demo: "2025-08-12T06:00Z", academic: "2027-08-20T09:00Z" };

type Example = keyof typeof SEEN_AT;

interface Shot {
  size?: typeof DESKTOP;
  now?: string;
  /** Brings the page to the state that the picture shows. */
  prepare(page: Page): Promise<unknown>;
}

async function shoot(browser: Browser, url: string, { size = DESKTOP, now, prepare }: Shot): Promise<Buffer> {
  const page = await browser.newPage({ viewport: size, reducedMotion: "reduce", timezoneId: "UTC" });
  if (now) await page.clock.setFixedTime(now);
  await page.goto(url);
  await prepare(page);
  // Pictures and fonts come after the page. The editor never stops asking for news, so there is no event to wait for.
  await page.waitForTimeout(2000);
  return page.screenshot({ animations: "disabled" }).finally(() => page.close());
}

async function save(name: string, picture: Sharp): Promise<void> {
  await picture.webp({ quality: 80 }).toFile(path.join(PROJECT_ROOT, "docs", `${name}.webp`));
  console.log(`Wrote docs/${name}.webp.`);
}

async function serveExample(example: Example): Promise<SiteServer> {
  console.log(`Building examples/${example}.`);
  const workspace = await prepareWorkspace("screenshots");
  const { code, output } = await buildSite(workspace, { CONTENT_DIR: `examples/${example}` });
  if (code !== 0) throw new Error(output);
  return serveSite({ root: path.join(workspace, "public"), pathPrefix: "", port: 0 });
}

async function captureHomePage(
  browser: Browser,
  example: Example,
): Promise<[desktop: Buffer, phone: Buffer]> {
  const site = await serveExample(example);
  const at = (size: Shot["size"]): Promise<Buffer> =>
    shoot(browser, `${site.url}/`, {
      size,
      now: SEEN_AT[example],
      prepare: (page) => page.waitForSelector("html[data-hydrated]", { state: "attached" }),
    });
  return Promise.all([at(DESKTOP), at(PHONE)]).finally(() => site.close());
}

async function captureSite(browser: Browser): Promise<void> {
  const rows = [await captureHomePage(browser, "demo"), await captureHomePage(browser, "academic")];
  const tiles = rows.flatMap((row, y) =>
    row.map((input, x) => ({
      input,
      left: GAP + x * (DESKTOP.width + GAP),
      top: GAP + y * (DESKTOP.height + GAP),
    })),
  );
  const size = { width: DESKTOP.width + PHONE.width + 3 * GAP, height: 2 * DESKTOP.height + 3 * GAP };
  const sheet = sharp({ create: { ...size, channels: 3, background: "#c9cccf" } }).composite(tiles);
  await save("two-congresses", sharp(await sheet.png().toBuffer()).resize(DESKTOP.width));
}

/** None of these saves, so the editor can work on the demo itself. */
const EDITOR_SCREENS: Record<string, Shot & { address: string }> = {
  "editing-form": {
    address: "/?year=2025#/collections/schedule",
    async prepare(page) {
      await page.locator(".rows a").first().click();
      await page.frameLocator(".preview iframe").locator("h1").waitFor();
    },
  },
  "editing-board": {
    address: "/?page=board",
    async prepare(page) {
      await page.getByRole("button", { name: /Train Your First Model/ }).press("ArrowLeft");
      await page.locator(".chosen .remark").first().waitFor();
    },
  },
};

async function captureEditor(browser: Browser): Promise<void> {
  const editor = await serveEditor({ dir: path.join(PROJECT_ROOT, "examples/demo") });
  try {
    for (const [name, screen] of Object.entries(EDITOR_SCREENS))
      await save(name, sharp(await shoot(browser, editor.url + screen.address, screen)));
  } finally {
    await editor.close();
  }
}

async function screenshots({ only }: { only?: string }): Promise<void> {
  const browser = await chromium.launch({ executablePath: await findQuickestBrowser(), args: BROWSER_FLAGS });
  try {
    if (only !== "site") await captureEditor(browser);
    if (only !== "editor") await captureSite(browser);
  } finally {
    await browser.close();
  }
}

runCommand(
  new Command("npm run screenshots --")
    .description("Remakes the pictures in docs/. It builds both examples, apart from public/.")
    .addOption(new Option("--only <part>", "remake only these").choices(["site", "editor"]))
    .action(screenshots),
);
