import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, expect } from "@jest/globals";
import { checkContent } from "../../../src/content/check";
import { ImportError } from "../../../src/import/import-error";
import { type ImportRequest, runImport } from "../../../src/import/run";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "import-"));
afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

export const EVENT = { name: "Test 2030", timeZone: "Asia/Dhaka", days: ["2030-08-30", "2030-08-31"] };

type Options = Partial<ImportRequest>;
type Source = string | Uint8Array;

/** A content folder with one edition, and a place beside it for the file to import. */
export class Scratch {
  readonly home = fs.mkdtempSync(path.join(root, "case-"));
  readonly dir = path.join(this.home, "content");

  /** `files` are the edition's, by name without ".json". A text is written as it is. */
  constructor(files: Record<string, unknown> = {}) {
    fs.mkdirSync(path.join(this.dir, "2030"), { recursive: true });
    fs.writeFileSync(path.join(this.dir, "site.json"), '{ "currentEdition": 2030, "navigation": [] }');
    for (const [name, value] of Object.entries({ event: EVENT, ...files })) {
      fs.writeFileSync(this.pathOf(name), typeof value === "string" ? value : JSON.stringify(value, null, 2));
    }
  }

  pathOf = (name: string): string => path.join(this.dir, "2030", `${name}.json`);

  text = (name: string): string => fs.readFileSync(this.pathOf(name), "utf8");

  json = (name: string): Record<string, unknown>[] =>
    JSON.parse(this.text(name)) as Record<string, unknown>[];

  field = (name: string, key: string): unknown[] => this.json(name).map((entry) => entry[key]);

  snapshot(): string[][] {
    const folder = path.join(this.dir, "2030");
    return fs.readdirSync(folder).map((name) => [name, fs.readFileSync(path.join(folder, name), "latin1")]);
  }

  /** Imports and gives the report. */
  async run(kind: ImportRequest["kind"], source: Source, options: Options = {}): Promise<string> {
    const file = path.join(this.home, "input");
    fs.writeFileSync(file, source);
    const lines: string[] = [];
    await runImport({ kind, file, dir: this.dir, ...options }, (text) => lines.push(text));
    return lines.join("\n");
  }

  /** As `run`, and proves that the result passes check and that a second import changes nothing. */
  async import(kind: ImportRequest["kind"], source: Source, options: Options = {}): Promise<string> {
    const report = await this.run(kind, source, options);
    const { problems } = await checkContent(this.dir);
    expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
    const written = this.snapshot();
    await this.run(kind, source, options);
    expect(this.snapshot()).toEqual(written);
    return report;
  }

  /** Proves that the import is refused with nothing written, and gives the message. */
  async refusal(kind: ImportRequest["kind"], source: Source, options: Options = {}): Promise<string> {
    const before = this.snapshot();
    const outcome: unknown = await this.run(kind, source, options).catch((error: unknown) => error);
    expect(outcome).toBeInstanceOf(ImportError);
    expect(this.snapshot()).toEqual(before);
    return (outcome as ImportError).message;
  }
}

export const csv = (...rows: string[]): string => `${rows.join("\n")}\n`;
