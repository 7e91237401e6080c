import { allLists, type ListName } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import { quote } from "../../content/wording";
import { either } from "../import-error";
import type { Job } from "../job";
import { listFieldKeys, getSheetRules } from "../lists";
import { type ListChange, type Row, startListChange } from "../merge/types";
import { type Draft, createDraft } from "./plan";

/** A sheet that still calls an entry by a former id means that entry. */
export function followFormerIds<R extends Row<ListEntry>>(
  rows: readonly R[],
  existing: readonly ListEntry[],
): R[] {
  const current = new Map(existing.flatMap(({ id, formerIds = [] }) => formerIds.map((old) => [old, id])));
  for (const { id = "" } of existing) current.delete(id);
  return rows.map((row) => {
    const id = current.get(row.fields.id ?? "");
    return id ? { ...row, fields: { ...row.fields, id } } : row;
  });
}

/**
 * Gives an entry the other id that its row has, if the editor wants that, and keeps the old one in `formerIds`. It
 * returns the drafts that must come before the list's own: the list with both ids, then each list that names them.
 */
export function changeIds<T extends ListEntry>(
  name: ListName,
  list: ListChange<T>,
  earlier: readonly Draft[],
  job: Job,
): Draft[] {
  const { title, isProvisionalId } = getSheetRules(name).matching("UTC");
  const taken = new Set([...list.before, ...list.added].map(({ id }) => id?.toLowerCase()));
  const renamed = new Map<string, string>();
  for (const [
    {
      fields: { id },
      origin,
    },
    entry,
  ] of list.entryOf) {
    const old = entry.id;
    if (id === undefined || old === undefined || id === old) continue;
    const label = quote(title(entry));
    if (!listFieldKeys(name).includes("formerIds") || taken.has(id.toLowerCase())) {
      job.problems.note(`${label} keeps the id ${quote(old)}, not ${quote(id)}.`, "", origin);
      continue;
    }
    const doubt = either(
      "id",
      `${old} ${id}`,
      `${label} has the id ${quote(old)}, and the file gives it ${quote(id)}. Which counts?`,
      ["change", "The file's. The old address leads to the new one"],
      ["keep", "The one that it has"],
      // In the site's own export, another id can only have been typed on purpose.
      Boolean(job.keepsStandIns || isProvisionalId?.(old)),
    );
    if (!job.problems.settle(doubt, origin, id)) continue;
    Object.assign(entry, { id, formerIds: [...(entry.formerIds ?? []), old] });
    taken.add(id.toLowerCase());
    renamed.set(old, id);
  }

  const rename = (id: string): string => renamed.get(id) ?? id;
  const referrers = allLists().flatMap(([other]) => {
    const { refers } = getSheetRules(other);
    if (renamed.size === 0 || refers?.list !== name) return [];
    const draft = earlier.findLast(({ kind }) => kind === other);
    const change =
      draft && "list" in draft ? draft.list : startListChange(job.edition.read(other).value as ListEntry[]);
    return createDraft(other, {
      ...change,
      after: change.after.map((each) => each && refers.renameIds(each, rename)),
    });
  });
  const copies = list.before.flatMap((entry) =>
    renamed.has(entry.id ?? "") ? { ...entry, id: rename(entry.id ?? ""), formerIds: undefined } : [],
  );
  return referrers.length > 0
    ? [createDraft(name, { ...startListChange(list.before), added: copies }), ...referrers]
    : [];
}
