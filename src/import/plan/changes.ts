import { describeFile, type Edit, mergeEdits, readValue } from "../../changes/edits";
import { listLostComments } from "../../changes/json-layout";
import { unanswered } from "../../changes/questions";
import { tryChanges } from "../../changes/save";
import { cleanValue, type EntryValue, type FieldValue, isSame, MARK } from "../../changes/values";
import type { FileChange } from "../../content/folder";
import { isError } from "../../content/problem";
import { quote } from "../../content/wording";
import { isSitePath } from "../../lib/addresses/links";
import type { Job } from "../job";
import { entriesAfter } from "../merge/types";
import type { PlainObject } from "../store/json-values";
import type { Draft } from "./plan";

/** The last draft of each file. */
export const results = (drafts: readonly Draft[]): Draft[] => [
  ...new Map(drafts.map((draft) => [draft.kind, draft])).values(),
];

/** `typed`, an entry as its file has it, with each field in which `after` differs from `before`. */
function applyDifference(typed: FieldValue, before: object, after: object): EntryValue {
  const [old, fresh] = [before as EntryValue, after as EntryValue];
  const changed = Object.keys({ ...old, ...fresh }).filter((key) => !isSame(old[key], fresh[key]));
  return { ...(typed as EntryValue), ...Object.fromEntries(changed.map((key) => [key, fresh[key]])) };
}

/** A draft as an edit of its file, like one that a form makes. */
function toEdit(draft: Draft, { edition }: Job): Edit {
  const { file, value } = edition.read(draft.kind);
  const field = describeFile(file, []);
  const base = readValue(edition.store.text(file), field)?.value;
  if (draft.kind === "event")
    return { kind: "json", file, base, wanted: cleanValue(field, applyDifference(base, value, draft.event)) };
  const { after, added } = draft.list;
  const kept = after.flatMap((entry, at) =>
    entry ? applyDifference((base as FieldValue[])[at], (value as object[])[at] ?? {}, entry) : [],
  );
  const marked = added.map((entry, at) => ({ ...entry, [MARK]: `new ${at}` }));
  return { kind: "json", file, base, wanted: cleanValue(field, [...kept, ...marked]) };
}

/**
 * The edits of a plan, and the files that they change, once the checker has passed them. Only an error that the import
 * would add stops it. A row's link to a page that this site lacks was a link of another site, and is left out.
 */
export async function checkDrafts(
  drafts: readonly Draft[],
  otherEdits: readonly Edit[],
  job: Job,
): Promise<{ edits: Edit[]; changes: FileChange[] }> {
  const { edition, problems } = job;
  const { store } = edition;
  const edits = [...otherEdits, ...results(drafts).map((draft) => toEdit(draft, job))];
  const changes = await mergeEdits(store, edits, unanswered);
  const { result, blocking } = await tryChanges(store, changes, true);
  const rows = new Map(
    results(drafts).flatMap((draft) => {
      if (draft.kind === "event") return [];
      const origins = new Map([...draft.list.entryOf].map(([{ origin }, entry]) => [entry, origin]));
      return [
        [
          edition.read(draft.kind).file,
          entriesAfter(draft.list).map((entry) => ({
            entry: entry as PlainObject,
            origin: origins.get(entry),
          })),
        ] as const,
      ];
    }),
  );
  for (const error of blocking) {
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
  if (blocking.length > 0)
    return problems.hasErrors ? { edits, changes } : checkDrafts(drafts, otherEdits, job);

  for (const { file, data } of changes)
    for (const comment of typeof data === "string" ? listLostComments(store.text(file) ?? "", data) : [])
      problems.note(`In ${file}, the comment ${quote(comment)} goes with what it stood in.`);
  if (changes.length > 0 && result.problems.some(isError))
    problems.note("The content has errors that this import did not make.", "See them with: npm run check");
  return { edits, changes };
}
