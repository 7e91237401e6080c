import { checkContent } from "../../content/check";
import { type ContentFolder, type FileChange, toBytes } from "../../content/folder";
import { withChanges } from "../../content/memory-folder";
import type { Problem } from "../../content/problem";
import { quote } from "../../content/wording";
import { groupBy } from "../../lib/group-by";
import { isSitePath } from "../../lib/links";
import type { Job } from "../job";
import { entriesAfter } from "../merge/types";
import { editJson, lostComments } from "../store/json-edit";
import { type Fields, isEqual } from "../store/json-values";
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

/** Turns the drafts into writes. `steps` has one for each draft, and `changes` only the last state of each file that differs. */
function fileChanges(drafts: readonly Draft[], job: Job): { steps: FileChange[]; changes: FileChange[] } {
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

async function errorsIn(folder: ContentFolder): Promise<Problem[]> {
  const { problems } = await checkContent(folder, { latestFormat: true });
  return problems.filter(({ severity }) => severity === "error");
}

/** An error without its line numbers, since an old one may have moved. */
const gist = ({ file, message }: Problem): string => `${file} ${message.replace(/\bline \d+/g, "line")}`;

/**
 * The writes of a plan, once check has passed them. Only an error that the import would bring stops it. A row's
 * link to a page that this site lacks was one of another site, and is left out.
 */
export async function checkedChanges(
  drafts: readonly Draft[],
  photos: readonly FileChange[],
  job: Job,
): Promise<ReturnType<typeof fileChanges>> {
  const { edition, problems } = job;
  const planned = fileChanges(drafts, job);
  const errors =
    planned.changes.length > 0
      ? await errorsIn(withChanges(edition.folder, [...photos, ...planned.changes]))
      : [];
  if (errors.length === 0) return planned;
  const old = groupBy(await errorsIn(edition.folder), gist);
  const rows = new Map(
    results(drafts).flatMap((draft) => {
      if (draft.kind === "event") return [];
      const origins = new Map([...draft.list.entryOf].map(([{ origin }, entry]) => [entry, origin]));
      return [
        [
          edition.read(draft.kind).file,
          entriesAfter(draft.list).map((entry) => ({ entry: entry as Fields, origin: origins.get(entry) })),
        ] as const,
      ];
    }),
  );
  const added = errors.filter((error) => !old.get(gist(error))?.pop());
  for (const error of added) {
    const [, index, key = ""] = /^\[(\d+)\](?:\.(\w+)$)?/.exec(error.field ?? "") ?? [];
    const { entry, origin } = rows.get(error.file)?.[Number(index)] ?? {};
    const link = /url$/i.test(key) ? String(entry?.[key]) : "";
    if (entry && origin && isSitePath(link) && Reflect.deleteProperty(entry, key))
      problems.note(
        `The link ${quote(link)} is left out: this site has no such page.`,
        "Give its whole address.",
        origin,
      );
    else problems.refuse(error, origin ?? { where: `${error.file} would fail the check` });
  }
  if (added.length > 0) return problems.hasErrors ? planned : checkedChanges(drafts, photos, job);
  problems.note("The content has errors that this import did not make.", "See them with: npm run check");
  return planned;
}
