import type { ListName } from "../../content/lists";
import type { ListEntry } from "../lists/types";
import type { Event } from "../../content/model";
import type { Job } from "../job";
import { listFieldKeys, getSheetRules } from "../lists";
import type { MergeOptions } from "../merge/merge";
import type { ListChange } from "../merge/types";

/** One state of a file on the way. */
export type Draft = { kind: "event"; event: Event } | { kind: ListName; list: ListChange<ListEntry> };

/** What an import does. The content is valid after each draft, and a file's last draft is its result. */
export interface Plan {
  drafts: Draft[];
  /** The list that the file is about. */
  name: ListName;
  shown: ListChange<ListEntry>;
  /** The people who may get a portrait. */
  people?: ListChange<ListEntry>;
}

export const createDraft = (kind: ListName, list: ListChange<ListEntry>): Draft => ({ kind, list });

/** How a list is merged, from its declaration. */
export function mergeOptions<T extends ListEntry>(
  name: ListName,
  { options, keepsStandIns }: Job,
  zone = "UTC",
): MergeOptions<T> {
  const rules = getSheetRules(name).matching(zone) as MergeOptions<T>["rules"];
  return { rules, order: listFieldKeys(name), replace: options.replace, keepsStandIns };
}
