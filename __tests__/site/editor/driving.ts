import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import type { SiteServer } from "../../../src/host/server";
import { serveEditor } from "../../../src/node/admin/server";
import { DESKTOP, eventually, pageErrors, theBrowser } from "../support/browser";
import { CONTENT, type Files, writeContent } from "./content";

/** Opens the editor in Lima. A test fails on any request to another host, and on anything that the policy refuses. */
export async function openEditor(url: string, otherHost = url, options = {}) {
  const context = await (
    await theBrowser()
  ).newContext({ ...DESKTOP, eventually, timezoneId: "America/Lima", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const hosts = [url, otherHost].map((address) => new URL(address).origin);
  context.on("request", (request) => {
    if (!hosts.includes(new URL(request.url()).origin)) pageErrors.push(`A request left: ${request.url()}`);
  });
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && pageErrors.push(message.text()),
  );
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("dialog", (dialog) => void dialog.accept());
  await page.goto(url);
  return page;
}

export function scratchFolder() {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "editor test "));
  afterAll(() => fs.rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** The editor of `npm run edit`, on a folder that each test fills afresh. */
export function localEditor() {
  const dir = path.join(scratchFolder(), "data");
  let server: SiteServer;
  beforeAll(async () => (server = await serveEditor({ dir })));
  afterAll(() => server.close());
  return {
    dir,
    url: (address: string) => server.url + address,
    read: (file: string) => fs.readFileSync(path.join(dir, file), "utf8"),
    write: (file: string, text: string) => fs.writeFileSync(path.join(dir, file), text),
    open(address: string, files: Files = {}, options = {}) {
      writeContent(dir, Object.entries({ ...CONTENT, ...files }));
      return openEditor(server.url + address, undefined, options);
    },
  };
}

/** Sveltia draws a field only once it is scrolled to. */
export async function field(page: Page, label: string) {
  const group = page.getByRole("group", { name: new RegExp(`^“\\W?${label}\\W?” Field`) });
  await page
    .getByRole("group", { name: /” Field/ })
    .first()
    .waitFor();
  for (let turns = 0; turns < 60 && (await group.count()) === 0; turns += 1) {
    await page
      .locator(".content-editor .placeholder")
      .first()
      .scrollIntoViewIfNeeded({ timeout: 200 })
      .catch(() => undefined);
    await page.waitForTimeout(50);
  }
  return group.first();
}

export const fill = async (page: Page, label: string, text: string) =>
  (await field(page, label)).locator("input:not([type=file]), textarea").first().fill(text);

export async function fillTime(page: Page, label: string, day: string, time: string) {
  await page.getByLabel(`${label}: day`).fill(day);
  await page.getByLabel(`${label}: time`).fill(time);
}

export const proposedId = (page: Page, id: string) =>
  eventually(
    () =>
      page
        .getByRole("textbox", { name: /^(Id|Address)$/ })
        .last()
        .inputValue(),
    id,
  );

export async function pick(page: Page, label: string, option: string | RegExp) {
  await (await field(page, label)).getByRole("combobox").click();
  await page.getByRole("option", { name: option }).click();
}

export const upload = (name: string, buffer: Buffer) => ({
  name,
  buffer,
  mimeType: "application/octet-stream",
});

/** What the editor says once `action` has led to a save, or to its refusal. */
export async function outcomeOf(page: Page, action: () => Promise<unknown>) {
  const notice = page.locator(".notice");
  if (await notice.count()) await notice.getByRole("button", { name: "Close this message" }).click();
  await action();
  return (await notice.locator("> div").innerText()).replace(/\s+/g, " ").trim();
}

export async function save(page: Page) {
  const outcome = await outcomeOf(page, () =>
    page.getByRole("button", { name: "Save", exact: true }).click(),
  );
  if (outcome.startsWith("Not saved"))
    await page.getByRole("alertdialog").getByRole("button", { name: "OK" }).click();
  else await page.locator(".content-editor").waitFor({ state: "detached" });
  return outcome;
}

export async function removeEntry(page: Page) {
  return outcomeOf(page, async () => {
    await page.getByRole("button", { name: "Show Editor Options" }).click();
    await page.getByRole("menuitem", { name: /^Delete/ }).click();
    await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
  });
}

export async function chooseSheet(page: Page, kind: string, file: ReturnType<typeof upload>) {
  await page.getByLabel("What does it hold?").selectOption(kind);
  await page.getByLabel("The file to import").setInputFiles(file);
}

export const saveImport = (page: Page) =>
  outcomeOf(page, () => page.getByRole("button", { name: "Save the import" }).click());
