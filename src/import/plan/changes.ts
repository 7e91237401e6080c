import { type FileChange, toBytes } from "../../content/folder";
import type { Problem } from "../../content/problem";
import { quote } from "../../content/wording";
import type { Job } from "../job";
import { entriesAfter } from "../merge/types";
import { editJson, lostComments } from "../store/json-edit";
import { isEqual } from "../store/json-values";
import type { Origin } from "../types";
import type { Draft } from "./plan";

/** The last draft of each file. */
export const results = (drafts: readonly Draft[]): Draft[] => [
  ...new Map(drafts.map((draft) => [draft.kind, draft])).values(),
];

function textOf(draft: Draft, { edition }: Job): string {
  const { text, value } = edition.read(draft.kind);
  if (draft.kind === "event") return isEqual(value, draft.event) ? text : editJson(text, value, draft.event);
  const { after, added } = draft.list;
  const entries = entriesAfter(draft.list);
  if (added.length === 0 && isEqual(value, entries)) return text;
  return editJson(
    text,
    value,
    entries,
    [...after.keys()].filter((at) => after[at]),
  );
}

/** The writes that the drafts come to: in steps, and as one for each file. A file that ends as it began is left alone. */
export function fileChanges(
  drafts: readonly Draft[],
  job: Job,
): { steps: FileChange[]; changes: FileChange[] } {
  const steps: FileChange[] = [];
  const changes = new Map<string, FileChange & { data: string }>();
  for (const draft of drafts) {
    const { file, text, bytes } = job.edition.read(draft.kind);
    const [data, previous] = [textOf(draft, job), changes.get(file)?.data];
    if (data === (previous ?? text)) continue;
    steps.push({ file, data, expected: previous === undefined ? bytes : toBytes(previous) });
    changes.set(file, { file, data, expected: bytes });
  }
  for (const { kind } of results(drafts)) {
    const { file, text } = job.edition.read(kind);
    const data = changes.get(file)?.data ?? text;
    if (data === text) changes.delete(file);
    else
      for (const comment of lostComments(text, data))
        job.problems.note(`In ${file}, the comment ${quote(comment)} goes with what it stood in.`);
  }
  return { steps: changes.size > 0 ? steps : [], changes: [...changes.values()] };
}

/** Finds the row from which the entry with a problem came. */
export function originFinder(
  drafts: readonly Draft[],
  { edition }: Job,
): (problem: Problem) => Origin | undefined {
  const byFile = new Map(
    results(drafts).flatMap((draft) => {
      if (draft.kind === "event") return [];
      const origins = new Map([...draft.list.entryOf].map(([{ origin }, entry]) => [entry, origin]));
      return [
        [edition.read(draft.kind).file, entriesAfter(draft.list).map((entry) => origins.get(entry))] as const,
      ];
    }),
  );
  return ({ file, field = "" }) => byFile.get(file)?.[Number(/^\[(\d+)\]/.exec(field)?.[1])];
}
