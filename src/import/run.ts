import type { Problem } from "../content/problem";
import { count, quote } from "../content/wording";
import { planExport } from "./plan/plan-export";
import { planSheet } from "./plan/plan-sheet";
import type { Job, Plan } from "./plan/plan";
import { readExport } from "./programme/export-file";
import { ImportProblems } from "./import-error";
import type { SheetKind } from "./sheet/headers";
import { readTable, type SheetOptions } from "./sheet/table";
import { type EditionFiles, openEdition, type StoredFile } from "./store/edition";
import { editList, editObject, lostComments } from "./store/json-edit";
import { checkPlannedContent } from "./store/prove";
import { writeAll } from "./store/write";
import { describeColumns, describeList, differences } from "./summary";

export const IMPORT_KINDS = ["ambassadors", "committee", "speakers", "schedule", "pretalx"] as const;

export interface ImportRequest extends SheetOptions {
  kind: SheetKind | "pretalx";
  file: string;
  /** The content folder. */
  dir: string;
  year?: number;
  replace?: boolean;
  dryRun?: boolean;
  timeZone?: string;
}

// Speakers are written before the sessions that name them.
const LISTS = ["ambassadors", "committee", "speakers", "schedule"] as const;

/** The new text of each file that changes, and the report on all of them. */
function draft(plan: Plan, { edition, remarks }: Job): { texts: Map<string, string>; lines: string[] } {
  const texts = new Map<string, string>();
  let lines: string[] = [];
  function rewrite({ file, text, lineEnd }: StoredFile<unknown>, next: string): void {
    for (const comment of lostComments(text, next))
      remarks.note(`In ${file}, the comment ${quote(comment)} goes with what it stood in.`);
    texts.set(file, next.replaceAll("\n", lineEnd));
  }
  if (plan.event) {
    const stored = edition.read("event");
    const fields = differences(stored.value, plan.event);
    lines.push(`${stored.file}: ${fields.length} changed`, ...fields.map((field) => `  changed  ${field}`));
    if (stored.root && fields.length > 0)
      rewrite(stored, editObject(stored.text, stored.root, stored.value, plan.event));
  }
  for (const kind of LISTS) {
    const change = plan[kind];
    if (!change) continue;
    const stored = edition.read(kind);
    lines = lines.concat(describeList(stored.file, change));
    const { before, after, added } = change;
    const differs = before.some(
      (entry, index) => !after[index] || differences(entry, after[index]).length > 0,
    );
    if (differs || added.length > 0) rewrite(stored, editList(stored.text, stored.root, change));
  }
  return { texts, lines };
}

/** The row from which the entry with a problem came. */
function rowOf({ file, field = "" }: Problem, plan: Plan, edition: EditionFiles): string | undefined {
  const kind = LISTS.find((each) => file === `${edition.year}/${each}.json`);
  const change = kind && plan[kind];
  if (!change) return undefined;
  const entry = [...change.after, ...change.added].filter(Boolean)[Number(/^\[(\d+)\]/.exec(field)?.[1])];
  return [...change.entryOf].find(([, made]) => made === entry)?.[0].where;
}

async function makePlan(request: ImportRequest, job: Job, print: (text: string) => void): Promise<Plan> {
  if (request.kind === "pretalx") return planExport(readExport(request.file), job);
  const table = await readTable(request.file, request.kind, request, job.remarks);
  print(describeColumns(table).join("\n"));
  return planSheet(request.kind, table, job);
}

/** Brings a sheet or an export into the content folder, or throws a `ImportError` with nothing written. */
export async function runImport(request: ImportRequest, print: (text: string) => void): Promise<void> {
  const { dir, year, replace = false, timeZone } = request;
  const remarks = new ImportProblems();
  const edition = openEdition(dir, year);
  const job = { edition, replace, timeZone, remarks };
  const plan = await makePlan(request, job, print);
  const { texts, lines } = draft(plan, job);
  if (texts.size > 0 && !remarks.hasFaults)
    await checkPlannedContent(dir, texts, (problem) => rowOf(problem, plan, edition), remarks);
  remarks.stopOnFaults();

  print([...lines, ...remarks.notes.map((note) => `Note: ${note}`)].join("\n"));
  if (texts.size === 0) return print("Nothing to change.");
  if (request.dryRun) return print("This was a dry run: nothing was written.");
  writeAll(dir, texts);
  print(`Wrote ${count(texts.size, "file")} in ${dir}.`);
}
