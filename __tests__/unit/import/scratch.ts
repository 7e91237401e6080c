import fs from "node:fs";
import path from "node:path";
import { expect } from "@jest/globals";
import { save } from "../../../src/changes/save";
import { ContentStore } from "../../../src/changes/store";
import { MemoryRepository } from "../../fixtures/memory-store";
import { checkContent } from "../../../src/content/check";
import type { ContentFolder } from "../../../src/content/folder";
import { memoryFolder } from "../../../src/content/memory-folder";
import { Doubt } from "../../../src/import/import-error";
import { planImport } from "../../../src/import/plan-import";
import { formatErrors, formatPlan } from "../../../src/cli/import-report";
import type { ImportPlan, ImportRequest } from "../../../src/import/types";
import { type NameContext, readPeopleCell } from "../../../src/import/values/names";

export const EVENT = { name: "Test 2030", timeZone: "Asia/Dhaka", days: ["2030-08-30", "2030-08-31"] };

export type Options = Partial<ImportRequest>;
type Source = string | Uint8Array;

/** The files of a content folder with one edition. `files` are by name without ".json"; a text is taken as it is. */
export function contentFiles(files: Record<string, unknown> = {}): Record<string, string> {
  const edition = Object.entries({ event: EVENT, ...files }).map(([name, value]) => [
    `2030/${name.includes(".") ? name : `${name}.json`}`,
    typeof value === "string" ? value : JSON.stringify(value, null, 2),
  ]);
  return { "site.json": '{ "currentEdition": 2030, "navigation": [] }', ...Object.fromEntries(edition) };
}

/** A content folder in memory, to import into. */
export class Scratch {
  private readonly repository: MemoryRepository;
  readonly store: ContentStore;

  constructor(files: Record<string, unknown> = {}, checkOptions = {}) {
    this.repository = new MemoryRepository(memoryFolder(contentFiles(files)));
    this.store = new ContentStore(this.repository, "data", checkOptions);
  }

  get folder(): ContentFolder {
    return this.repository.folder;
  }

  save = (plan: ImportPlan) => save(this.store, { message: "Imported", plan: () => plan.edits });

  text = (name: string): string => new TextDecoder().decode(this.folder.read(`2030/${name}.json`));

  json = (name: string): Record<string, unknown>[] =>
    JSON.parse(this.text(name)) as Record<string, unknown>[];

  field = (name: string, key: string): unknown[] => this.json(name).map((entry) => entry[key]);

  /** All that the folder holds, as one text. */
  everything = (): string =>
    this.folder
      .list()
      .files.map((file) => new TextDecoder().decode(this.folder.read(file)))
      .join("\n");

  async errors(): Promise<unknown[]> {
    const { problems } = await checkContent(this.folder, this.store.checkOptions);
    return problems.filter(({ severity, leftOut }) => severity === "error" || leftOut);
  }

  async plan(kind: string, source: Source, options: Options = {}): Promise<ImportPlan> {
    const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
    await this.store.refresh();
    return planImport({ kind, fileName: "input", bytes, ...options }, this.store);
  }

  /** Imports and gives the report. */
  async run(kind: string, source: Source, options: Options = {}): Promise<string> {
    const plan = await this.plan(kind, source, options);
    expect(formatErrors(plan)).toBeUndefined();
    await this.save(plan);
    return formatPlan(plan);
  }

  /** As `run`, and proves that the content passes check and that a second import changes nothing. */
  async import(kind: string, source: Source, options: Options = {}): Promise<string> {
    const plan = await this.plan(kind, source, options);
    expect(formatErrors(plan)).toBeUndefined();
    await this.save(plan);
    expect(await this.errors()).toEqual([]);
    const again = await this.plan(kind, source, options);
    expect([formatErrors(again), again.changes]).toEqual([undefined, []]);
    return formatPlan(plan);
  }

  /** As `import`, answering each question whose text has one of the keys of `byText`. */
  async answer(
    kind: string,
    source: Source,
    byText: Record<string, string>,
    options: Options = {},
  ): Promise<string> {
    const { questions } = await this.plan(kind, source, options);
    const asked = Object.keys(byText).map((words) => questions.find(({ text }) => text.includes(words))?.id);
    expect(Object.keys(byText).filter((_, at) => !asked[at])).toEqual([]);
    const answers = Object.fromEntries(Object.values(byText).map((option, at) => [asked[at], option]));
    return this.import(kind, source, { ...options, answers });
  }

  /** Proves that the import is refused with nothing to write, and gives the message. */
  async refusal(kind: string, source: Source, options: Options = {}): Promise<string> {
    const plan = await this.plan(kind, source, options);
    const errors = formatErrors(plan);
    expect([errors ?? formatPlan(plan), plan.edits, plan.changes]).toEqual([errors, [], []]);
    return errors ?? "";
  }
}

/** The people in a cell, by its likeliest reading. */
export function splitNames(cell: string, context?: NameContext): string[] {
  const read = readPeopleCell(cell, context);
  return read instanceof Doubt ? (read.readings[0]?.[2] ?? []) : read;
}

export const csv = (...rows: string[]): string => `${rows.join("\n")}\n`;

export const fixture = (name: string): Uint8Array =>
  fs.readFileSync(path.join(__dirname, "../../fixtures/import", name));

/** Each session on one line: its start, length, title, speakers and room. */
export const sessionLines = (scratch: Scratch): string[] =>
  scratch
    .json("schedule")
    .map(({ start, minutes, topic, speakers, room }) =>
      [String(start).slice(8), minutes, topic, (speakers as string[] | undefined)?.join("+"), room]
        .filter(Boolean)
        .join(" | "),
    );

/** Imports the rows into an empty list, and gives each entry's values on one line, without its id. */
export async function imported(kind: string, ...rows: string[]): Promise<string[]> {
  const scratch = new Scratch();
  await scratch.import(kind, csv(...rows));
  return scratch.json(kind).map(({ id, ...entry }) => Object.values(entry).join(" | "));
}
