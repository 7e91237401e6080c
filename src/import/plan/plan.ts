// Turns what an import has worked out into edits for `save`, and has the checker look at the result.
import { describeFile, type Edit, mergeEdits, readValue } from "../../changes/edits";
import { listLostComments } from "../../changes/json-layout";
import { unanswered } from "../../changes/questions";
import { type Outcome, tryChanges } from "../../changes/save";
import { cleanValue, type EntryValue, type FieldValue, isSame, MARK } from "../../changes/values";
import type { FileChange } from "../../content/folder";
import type { ListName } from "../../content/lists";
import type { Event } from "../../content/model";
import { isError } from "../../content/problem";
import { quote } from "../../content/wording";
import { isSitePath } from "../../lib/addresses/links";
import type { Job } from "../job";
import type { ListEntry } from "../lists/types";
import { listEntriesAfter, type ListChange, startListChange } from "../merge/types";
import type { PlainObject } from "../types";

/** What an import does, besides the changes in `job.lists`. */
export interface Plan {
  /** The list that the imported file is about. */
  name: ListName;
  /** The edition's new details, if the import changes its days or its time zone. */
  event?: Event;
  /** The list whose entries may get portraits. */
  people?: ListChange<ListEntry>;
}

/** Returns the job's change to a list. For a list that it has not touched yet, an empty change is started. */
export function openListChange(name: ListName, { lists, edition }: Job): ListChange<ListEntry> {
  const list = lists.get(name) ?? startListChange(edition.read(name).value as ListEntry[]);
  lists.set(name, list);
  return list;
}

/** Copies into `typed` each field in which `after` differs from `before`. Its other fields keep their spelling. */
function applyDifference(typed: FieldValue, before: object, after: object): EntryValue {
  const [old, fresh] = [before as EntryValue, after as EntryValue];
  const changed = Object.keys({ ...old, ...fresh }).filter((key) => !isSame(old[key], fresh[key]));
  return { ...(typed as EntryValue), ...Object.fromEntries(changed.map((key) => [key, fresh[key]])) };
}

/** Makes one edit for each file, of the same kind that a form in the editor makes. */
function listEdits({ event }: Plan, { edition, lists }: Job): Edit[] {
  function makeEdit(file: string, change: (base: FieldValue) => unknown): Edit {
    const field = describeFile(file, []);
    const base = readValue(edition.store.text(file), field)?.value;
    return { kind: "json", file, base, wanted: cleanValue(field, change(base)) };
  }
  const edits = [...lists].map(([name, { before, after, added }]) =>
    makeEdit(edition.read(name).file, (base) => [
      ...after.flatMap((entry, at) =>
        entry ? applyDifference((base as FieldValue[])[at], before[at] ?? {}, entry) : [],
      ),
      ...added.map((entry, at) => ({ ...entry, [MARK]: `new ${at}` })),
    ]),
  );
  if (!event) return edits;
  const { file, value } = edition.read("event");
  return [makeEdit(file, (base) => applyDifference(base, value, event)), ...edits];
}

/**
 * Reports each of the checker's errors at the row that caused it. A link such as "/venue/" to a page that this site
 * lacks was meant for another site, so it is dropped with a note instead.
 */
function reportCheckerErrors({ blocking: errors, folder }: Outcome, { edition, lists, problems }: Job): void {
  const rowsByFile = new Map(
    [...lists].map(([name, list]) => {
      const origins = new Map([...list.entryByRow].map(([{ origin }, entry]) => [entry, origin]));
      const rows = listEntriesAfter(list).map((entry) => ({
        entry: entry as PlainObject,
        origin: origins.get(entry),
      }));
      return [edition.read(name).file, rows];
    }),
  );
  for (const error of errors) {
    const [, index, key = ""] = /^\[(\d+)\](?:\.(\w+)$)?/.exec(error.field ?? "") ?? [];
    const { entry, origin } = rowsByFile.get(error.file)?.[Number(index)] ?? {};
    const link = /url$/i.test(key) ? String(entry?.[key]) : "";
    if (entry && origin && isSitePath(link) && Reflect.deleteProperty(entry, key))
      problems.note(
        `The link ${quote(link)} is left out: this site has no such page.`,
        "Give its whole address.",
        origin,
      );
    else
      problems.refuse(
        { message: error.message, fix: error.fix, checkerProblem: { problem: error, folder } },
        origin ?? { where: `${error.file} would fail the check` },
      );
  }
}

/** Returns the edits of a plan and the files that they change. Only an error that the import would add stops it. */
export async function checkPlan(
  plan: Plan,
  otherEdits: readonly Edit[],
  job: Job,
): Promise<{ edits: Edit[]; changes: FileChange[] }> {
  const { edition, problems } = job;
  const { store } = edition;
  const edits = [...otherEdits, ...listEdits(plan, job)];
  const changes = await mergeEdits(store, edits, unanswered);
  const outcome = await tryChanges(store, changes, true);
  const { result, blocking } = outcome;
  if (blocking.length > 0) {
    reportCheckerErrors(outcome, job);
    return problems.hasErrors ? { edits, changes } : checkPlan(plan, otherEdits, job);
  }
  for (const { file, data } of changes)
    for (const comment of typeof data === "string" ? listLostComments(store.text(file) ?? "", data) : [])
      problems.note(`In ${file}, the comment ${quote(comment)} goes with what it stood in.`);
  if (changes.length > 0 && result.problems.some(isError))
    problems.note("The content has errors that this import did not make.", { to: "see them", use: "check" });
  return { edits, changes };
}
