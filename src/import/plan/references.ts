import { allLists, type ListName } from "../../content/lists";
import type { Entry } from "../../content/lists/sheet";
import { quote } from "../../content/wording";
import type { Job } from "../job";
import { sheetOf } from "../kinds";
import { entriesAfter, type ListChange, unchanged } from "../merge/types";
import { type Draft, draftOf } from "./plan";

/**
 * Keeps the entries of `name` that an import would remove while a real entry of another list still names them.
 * A stand-in that names one just loses the reference, and the drafts for that are returned. `planned` has the
 * lists that this import changes itself.
 */
export function keepWhatIsNamed(
  name: ListName,
  targets: ListChange<Entry>,
  job: Job,
  planned: Partial<Record<ListName, ListChange<Entry>>> = {},
): Draft[] {
  const titleIn = (list: ListName, entry: Entry): string => quote(sheetOf(list).matching("UTC").title(entry));
  return allLists().flatMap(([other, { singular }]) => {
    const { refers } = sheetOf(other);
    if (refers?.list !== name || !targets.after.includes(undefined)) return [];
    const referrers = planned[other] ?? unchanged(job.edition.read(other).value as Entry[]);
    const real = entriesAfter(referrers).filter(({ sample }) => !sample);
    const namedBy = new Map(real.flatMap((referrer) => refers.idsIn(referrer).map((id) => [id, referrer])));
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
      const ids = referrer ? refers.idsIn(referrer) : [];
      const staying = ids.filter((id) => !removed.has(id));
      return referrer && staying.length < ids.length ? refers.withIds(referrer, staying) : referrer;
    });
    return planned[other] ? [] : draftOf(other, referrers);
  });
}
