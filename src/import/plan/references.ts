import { allLists, type ListName } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import { quote } from "../../content/wording";
import type { Job } from "../job";
import { getSheetRules } from "../lists";
import { entriesAfter, type ListChange, startListChange } from "../merge/types";
import { type Draft, createDraft } from "./plan";

/**
 * Keeps the entries of `name` that an import would remove while a real entry of another list still names them.
 * A stand-in that names one just loses the reference, and the drafts for that are returned. `planned` has the
 * lists that this import changes itself.
 */
export function keepWhatIsNamed(
  name: ListName,
  targets: ListChange<ListEntry>,
  job: Job,
  planned: Partial<Record<ListName, ListChange<ListEntry>>> = {},
): Draft[] {
  const titleIn = (list: ListName, entry: ListEntry): string =>
    quote(getSheetRules(list).matching("UTC").title(entry));
  return allLists().flatMap(([other, { singular }]) => {
    const { refers } = getSheetRules(other);
    if (refers?.list !== name || !targets.after.includes(undefined)) return [];
    const referrers = planned[other] ?? startListChange(job.edition.read(other).value as ListEntry[]);
    const real = entriesAfter(referrers).filter(({ sample }) => !sample);
    const namedBy = new Map(
      real.flatMap((referrer) => refers.listReferencedIds(referrer).map((id) => [id, referrer])),
    );
    const removed = new Set<string | undefined>();
    targets.before.forEach((target, index) => {
      if (targets.after[index]) return;
      const referrer = namedBy.get(target.id ?? "");
      if (!referrer) return void removed.add(target.id);
      targets.after[index] = target;
      job.problems.note(
        `${titleIn(name, target)} stays, since the ${singular} ${titleIn(other, referrer)} refers to it.`,
        "Change that first.",
      );
    });
    referrers.after = referrers.after.map((referrer) => {
      const ids = referrer ? refers.listReferencedIds(referrer) : [];
      const staying = ids.filter((id) => !removed.has(id));
      return referrer && staying.length < ids.length
        ? refers.replaceReferencedIds(referrer, staying)
        : referrer;
    });
    return planned[other] ? [] : createDraft(other, referrers);
  });
}
