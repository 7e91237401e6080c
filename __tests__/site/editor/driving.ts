import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import type { SiteServer } from "../../../src/host/server";
import { serveEditor } from "../../../src/node/admin/server";
import { DESKTOP, pageErrors, theBrowser } from "../support/browser";
import { CONTENT, type Files, writeContent } from "./content";

/** Opens the editor in Lima. A test fails on any request to another host, and on anything that the policy refuses. */
export async function openEditor(url: string, otherHost = url, options = {}) {
  const context = await (
    await theBrowser()
  ).newContext({ ...DESKTOP, timezoneId: "America/Lima", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const hosts = [url, otherHost].map((address) => new URL(address).origin);
  context.on("request", (request) => {
    if (!request.url().startsWith("data:") && !hosts.includes(new URL(request.url()).origin))
      pageErrors.push(`A request left: ${request.url()}`);
  });
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && pageErrors.push(message.text()),
  );
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("dialog", (dialog) => void dialog.accept());
  page.setDefaultTimeout(15_000);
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
    has: (file: string) => fs.existsSync(path.join(dir, file)),
    write: (file: string, text: string) => fs.writeFileSync(path.join(dir, file), text),
    open(address: string, files: Files = {}, options = {}) {
      fs.rmSync(path.join(dir, "../.editor-history"), { recursive: true, force: true });
      writeContent(dir, Object.entries({ ...CONTENT, ...files }));
      return openEditor(server.url + address, undefined, options);
    },
  };
}

export const box = (page: Page, label: string) =>
  page.getByLabel(label, { exact: true }).filter({ visible: true }).last();

export const fill = (page: Page, label: string, text: string) => box(page, label).fill(text);

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

export const follow = (page: Page, name: string | RegExp) =>
  page.getByRole("link", { name, exact: true }).first().click();

export const unfold = (page: Page, title: string) =>
  page.locator("summary").getByText(title, { exact: true }).first().click();

export const answer = (page: Page, name: string | RegExp) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

export async function fillTime(page: Page, label: string, day: string, time: string) {
  await page.getByLabel(`${label}: day`).fill(day);
  await page.getByLabel(`${label}: time`).fill(time);
}

export async function pick(page: Page, label: string, typed: string, option: string | RegExp = typed) {
  await page.getByRole("textbox", { name: label }).fill(typed);
  await page.getByRole("option", { name: option }).first().click();
}

export const upload = (name: string, buffer: Buffer) => ({
  name,
  buffer,
  mimeType: "application/octet-stream",
});

/** What the editor says once `action` has led to a save, or to its refusal. `answers` settle its questions. */
export async function outcomeOf(page: Page, action: () => Promise<unknown>, ...answers: (string | RegExp)[]) {
  const notice = page.locator(".notice");
  if (await notice.count()) await notice.getByRole("button", { name: "Close this message" }).click();
  await action();
  for (const words of answers) await answer(page, words);
  return (await notice.locator("> div").innerText()).replace(/\s+/g, " ").trim();
}

export const save = (page: Page, ...answers: (string | RegExp)[]) =>
  outcomeOf(page, () => press(page, "Save"), ...answers);

export const removeEntry = (page: Page) => outcomeOf(page, () => press(page, "Remove"), "Remove");

export async function chooseSheet(page: Page, kind: string, file: ReturnType<typeof upload>) {
  await page.getByLabel("What does it hold?").selectOption(kind);
  await page.getByLabel("The file to import").setInputFiles(file);
}

export const saveImport = (page: Page) => outcomeOf(page, () => press(page, "Save the import"));

/** Holds back the requests to an address, until the function that it gives is called. */
export async function holdBack(page: Page, address: string) {
  let release: () => void;
  const gate = new Promise<void>((resolve) => (release = resolve));
  await page.context().route(address, (route) => gate.then(() => route.continue()));
  return release;
}

export const previewOf = (page: Page) => page.frameLocator(".preview iframe");
