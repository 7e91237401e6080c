import { expect, test } from "@jest/globals";
import { findBrowser, type Machine } from "../../../tools/browser";

const CACHED = "/home/a/.cache/ms-playwright/chrome";
const DEBIAN = "/etc/debian_version";

interface Pretence extends Partial<Machine> {
  files?: string[];
  /** The file that each installer brings. One without a file fails. */
  brings?: { playwright?: string; apt?: string };
}

function pretend({ files = [], brings = {}, ...rest }: Pretence): Machine & { tried: string[] } {
  const [present, tried] = [new Set(files), [] as string[]];
  return {
    platform: "linux",
    env: { PATH: "/a bin:/bin" },
    isRoot: false,
    playwrightBrowser: CACHED,
    exists: (file) => present.has(file),
    starts: () => true,
    install(command, args) {
      const installer = command === "apt-get" ? "apt" : "playwright";
      if (!args.includes("install")) return true;
      tried.push(installer);
      const file = brings[installer];
      if (file) present.add(file);
      return file !== undefined;
    },
    tried,
    ...rest,
  };
}

test.each<[string, Pretence, string]>([
  ["CHROME_PATH first", { env: { CHROME_PATH: "/mine" }, files: ["/usr/bin/chromium"] }, "/mine"],
  ["PATH before the usual places", { files: ["/usr/bin/chromium"] }, "/a bin/google-chrome"],
  ["Linux's usual places before Playwright's", { files: [CACHED] }, "/opt/google/chrome/chrome"],
  [
    "an application of macOS",
    { platform: "darwin" },
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
  ["PATH on Windows", { platform: "win32", env: { PATH: "C:\\a;C:\\b" } }, "C:\\b\\chrome.exe"],
  [
    "Program Files",
    { platform: "win32", env: { PROGRAMFILES: "C:\\Program Files" } },
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ],
  ["Playwright's cache", {}, CACHED],
  [
    "one that starts over one that does not",
    { files: ["/bin/chromium"], starts: (file) => file === CACHED },
    CACHED,
  ],
])("it takes %s, and installs nothing", async (_, pretence, browser) => {
  const machine = pretend({ ...pretence, files: [...(pretence.files ?? []), browser] });
  expect(await findBrowser(machine)).toBe(browser);
  expect(machine.tried).toEqual([]);
});

test("a CHROME_PATH that leads nowhere is an error, not a hint", async () => {
  const machine = pretend({ env: { CHROME_PATH: "/gone" }, files: ["/usr/bin/chromium"] });
  await expect(findBrowser(machine)).rejects.toThrow('CHROME_PATH names "/gone"');
});

test("with none, it asks Playwright for one", async () => {
  const machine = pretend({ isRoot: true, files: [DEBIAN], brings: { playwright: CACHED } });
  expect(await findBrowser(machine)).toBe(CACHED);
  expect(machine.tried).toEqual(["playwright"]);
});

test("when that fails, root on Debian turns to apt", async () => {
  const machine = pretend({ isRoot: true, files: [DEBIAN], brings: { apt: "/usr/bin/chromium" } });
  expect(await findBrowser(machine)).toBe("/usr/bin/chromium");
  expect(machine.tried).toEqual(["playwright", "apt"]);
});

test.each<[Pretence, string]>([
  [{ files: [DEBIAN] }, "sudo apt-get install chromium"],
  [{ isRoot: true }, "npx playwright-core install chromium"],
])("anyone else gets the line to run: %j", async (pretence, line) => {
  const machine = pretend(pretence);
  await expect(findBrowser(machine)).rejects.toThrow(`run:\n  ${line}`);
  expect(machine.tried).toEqual(["playwright"]);
});
