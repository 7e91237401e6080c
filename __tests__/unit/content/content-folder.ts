import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeEach } from "@jest/globals";
import sharp, { type Sharp } from "sharp";
import { checkContent, type CheckResult } from "../../../src/content/check";

/** Texts and bytes are written as they are, other values as JSON; undefined leaves a file out. */
export type Files = Record<string, unknown>;

export const SITE = { currentEdition: 2030, navigation: [] };
export const EVENT = { name: "Congress 2030", timeZone: "Europe/Berlin", days: ["2030-08-30", "2030-08-31"] };
export const TALK = { id: "talk", topic: "A talk", start: "2030-08-30 10:00", minutes: 45 };
export const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "content test "));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));
beforeEach(() => void delete process.env.SITE_URL);

/** The smallest good content folder, with `files` laid over it. */
export function contentFolder(files: Files = {}): string {
  const dir = fs.mkdtempSync(path.join(scratch, "data-"));
  for (const [file, value] of Object.entries({ "site.json": SITE, "2030/event.json": EVENT, ...files })) {
    if (value === undefined) continue;
    const isRaw = typeof value === "string" || Buffer.isBuffer(value);
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), isRaw ? value : JSON.stringify(value, undefined, 2));
  }
  return dir;
}

export const check = (files: Files, now = "2030-01-01T00:00Z"): Promise<CheckResult> =>
  checkContent(contentFolder(files), { now: new Date(now) });

/** Each problem as "severity: message fix". */
export const messages = async (files: Files, now?: string): Promise<string[]> =>
  (await check(files, now)).problems.map(({ severity, message, fix }) => `${severity}: ${message} ${fix}`);

export const picture = (): Sharp =>
  sharp({ create: { width: 8, height: 4, channels: 3, background: "teal" } });
