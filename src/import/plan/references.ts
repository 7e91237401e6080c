// Keeps the references between lists intact: a session names its speakers by id, and a paper names its sessions.
import { allLists, type ListName } from "../../content/lists";
import { quote } from "../../content/wording";
import { createYesNoDoubt } from "../import-error";
import type { Job } from "../job";
import { getSheetRules, listFieldKeys } from "../lists";
import type { ListEntry, SheetRules } from "../lists/types";
import { listEntriesAfter, type ListChange, type Row } from "../merge/types";
import { openListChange } from "./plan";

interface Referrer {
  name: ListName;
  singular: string;
  refers: NonNullable<SheetRules["refers"]>;
  list: ListChange<ListEntry>;
}

/** The lists whose entries name entries of the list `target`. */
const listReferrers = (target: ListName, job: Job): Referrer[] =>
  allLists().flatMap(([name, { singular }]) => {
    const { refers } = getSheetRules(name);
    return refers?.list === target ? { name, singular, refers, list: openListChange(name, job) } : [];
  });

const quoteTitle = (name: ListName, entry: ListEntry): string =>
  quote(getSheetRules(name).matching("UTC").title(entry));

/**
 * Keeps each entry that the import would remove while a real entry of another list still names it. If the file says
 * that the entry is withdrawn, the user is asked instead. A placeholder that names it just loses the reference.
 */
export function keepReferencedEntries(name: ListName, job: Job): void {
  const targets = openListChange(name, job);
  if (!targets.after.includes(undefined)) return;
  for (const { name: other, singular, refers, list } of listReferrers(name, job)) {
    const real = listEntriesAfter(list).filter(({ sample }) => !sample);
    const namedBy = new Map(
      real.flatMap((referrer) => refers.listReferencedIds(referrer).map((id) => [id, referrer])),
    );

    function isRemovable(target: ListEntry): boolean {
      const [referrer, origin] = [namedBy.get(target.id ?? ""), targets.withdrawn.get(target)];
      if (!referrer) return true;
      const [title, reference] = [
        quoteTitle(name, target),
        `the ${singular} ${quoteTitle(other, referrer)} refers to it`,
      ];
      if (!origin) {
        job.problems.note(`${title} stays, since ${reference}.`, "Change that first.");
        return false;
      }
      const doubt = createYesNoDoubt(
        "referred",
        target.id ?? "",
        `The file leaves out ${title}, but ${reference}. Should it be removed?`,
        ["remove", `Yes, and take it off each ${singular}`],
        ["keep", "No, keep it on the site"],
        "waits",
      );
      return job.problems.settle(doubt.saveOnly("keep"), origin, title) ?? false;
    }

    const removed = new Set<string | undefined>();
    targets.before.forEach((target, at) => {
      if (targets.after[at]) return;
      if (isRemovable(target)) removed.add(target.id);
      else targets.after[at] = target;
    });
    list.after = list.after.map((referrer) => {
      const ids = referrer ? refers.listReferencedIds(referrer) : [];
      const staying = ids.filter((id) => !removed.has(id));
      return referrer && staying.length < ids.length
        ? refers.replaceReferencedIds(referrer, staying)
        : referrer;
    });
  }
}

/** Replaces each former id in the rows by the id that its entry has now. */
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
 * Where a row has another id than its entry, asks which should count. If it is the row's, the old id is kept in
 * `formerIds` so that old links still work, and the lists that name the entry are updated.
 */
export function changeIds(name: ListName, job: Job): void {
  const list = openListChange(name, job);
  const { isProvisionalId } = getSheetRules(name).matching("UTC");
  const taken = new Set([...list.before, ...list.added].map(({ id }) => id?.toLowerCase()));
  const renamed = new Map<string, string>();
  for (const [{ fields, origin }, entry] of list.entryByRow) {
    const [id, old] = [fields.id, entry.id];
    if (id === undefined || old === undefined || id === old) continue;
    const label = quoteTitle(name, entry);
    if (!listFieldKeys(name).includes("formerIds") || taken.has(id.toLowerCase())) {
      job.problems.note(`${label} keeps the id ${quote(old)}, not ${quote(id)}.`, "", origin);
      continue;
    }
    const doubt = createYesNoDoubt(
      "id",
      `${old} ${id}`,
      `${label} has the id ${quote(old)}, and the file gives it ${quote(id)}. Which counts?`,
      ["change", "The file's. The old address leads to the new one"],
      ["keep", "The one that it has"],
      // In a download of ours, another id can only have been typed on purpose.
      Boolean(job.isDownload || isProvisionalId?.(old)),
    );
    if (!job.problems.settle(doubt, origin, id)) continue;
    Object.assign(entry, { id, formerIds: [...(entry.formerIds ?? []), old] });
    taken.add(id.toLowerCase());
    renamed.set(old, id);
  }
  for (const { refers, list: referrers } of renamed.size > 0 ? listReferrers(name, job) : [])
    referrers.after = referrers.after.map(
      (each) => each && refers.renameIds(each, (id) => renamed.get(id) ?? id),
    );
}
