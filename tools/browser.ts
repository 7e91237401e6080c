import { existsSync } from "node:fs";
import path from "node:path";

/** Flags that keep the browser from calling home. Chromium refuses to start as root with its sandbox on. */
export const BROWSER_FLAGS: string[] = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

async function findInstalledBrowser(): Promise<string | undefined> {
  const { Launcher } = await import("chrome-launcher");
  return Launcher.getFirstInstallation();
}

/** The path of a Chromium or Chrome. Where there is none, the error says what to install. */
export async function findBrowser(search = findInstalledBrowser): Promise<string> {
  const chosen = process.env.CHROME_PATH?.trim();
  if (chosen) {
    // chrome-launcher would pass over a wrong path and pick another browser.
    if (existsSync(chosen)) return chosen;
    throw new Error(`CHROME_PATH names "${chosen}", which does not exist. Correct it, or unset it.`);
  }
  // On Linux chrome-launcher throws where it finds none.
  const browser = await search().catch(() => undefined);
  if (browser) return browser;
  throw new Error(
    "No Chromium or Chrome was found. Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH.",
  );
}

/** Finds Chromium's headless shell, which opens a page in a third of the time, or else any Chromium. */
export function findQuickestBrowser(): Promise<string> {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const shell = folders
    .map((folder) => path.join(folder, "chromium-headless-shell"))
    .find((file) => existsSync(file));
  return findBrowser(async () => shell ?? findInstalledBrowser());
}
