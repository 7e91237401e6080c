import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeEach } from "@jest/globals";
import sharp, { type Sharp } from "sharp";
import { checkContent, type CheckOptions, type CheckResult } from "../../../src/content/check";
import { memoryFolder } from "../../../src/content/memory-folder";
import { checkOptionsOnDisk } from "../../../src/node/disk/check-options";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { readImageHeader } from "../../../src/node/photos/image-header";

/** Texts and bytes are written as they are, other values as JSON; undefined leaves a file out. */
export type Files = Record<string, unknown>;

export const SITE = { format: 4, currentEdition: 2030, navigation: [] };
export const EVENT = { name: "Congress 2030", timeZone: "Europe/Berlin", days: ["2030-08-30", "2030-08-31"] };
export const TALK = { id: "talk", topic: "A talk", start: "2030-08-30 10:00", minutes: 45 };
export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "content test "));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));
beforeEach(() => void delete process.env.SITE_URL);

const smallestWith = (files: Files) =>
  Object.entries({ "site.json": SITE, "2030/event.json": EVENT, ...files })
    .filter(([, value]) => value !== undefined)
    .map(([file, value]) => {
      const isRaw = typeof value === "string" || Buffer.isBuffer(value);
      return [file, isRaw ? value : JSON.stringify(value, undefined, 2)] as const;
    });

/** The smallest good content folder, with `files` laid over it. */
export const inMemory = (files: Files = {}) => memoryFolder(Object.fromEntries(smallestWith(files)));

/** The same on disk, for what only a disk has. It gives the folder's path. */
export function contentFolder(files: Files = {}): string {
  const dir = fs.mkdtempSync(path.join(scratch, "data-"));
  for (const [file, data] of smallestWith(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), data);
  }
  return dir;
}

export const checkOnDisk = (dir: string) =>
  checkContent(diskFolder(dir), { ...checkOptionsOnDisk(dir), staticFiles: undefined });

export function check(
  files: Files,
  now = "2030-01-01T00:00Z",
  options: CheckOptions = {},
): Promise<CheckResult> {
  const folder = inMemory(files);
  const readHeader = (file: string) => readImageHeader(Buffer.from(folder.read(file)));
  return checkContent(folder, { now: new Date(now), readImageHeader: readHeader, ...options });
}

/** Each problem as "severity: message fix". */
export const allMessages = async (files: Files, now?: string, options?: CheckOptions): Promise<string[]> =>
  (await check(files, now, options)).problems.map(
    ({ severity, message, fix }) => `${severity}: ${message} ${fix}`,
  );

/** The same without the warning of a page that nothing links to, since the smallest site has no menu. */
export const messages = async (files: Files, now?: string, options?: CheckOptions): Promise<string[]> =>
  (await allMessages(files, now, options)).filter(
    (message) => !message.startsWith("warning: Nothing links to"),
  );

export const picture = (): Sharp =>
  sharp({ create: { width: 8, height: 4, channels: 3, background: "teal" } });
