import type { ListName } from "../../content/lists";
import type { Entry } from "../../content/lists/sheet";
import type { Event } from "../../content/model";
import type { Job } from "../job";
import { keysOf, sheetOf } from "../kinds";
import type { MergeOptions } from "../merge/merge";
import type { ListChange } from "../merge/types";

/** One state of a file on the way. */
export type Draft = { kind: "event"; event: Event } | { kind: ListName; list: ListChange<Entry> };

/** What an import does. The content is valid after each draft, and a file's last draft is its result. */
export interface Plan {
  drafts: Draft[];
  /** The list that the file is about. */
  name: ListName;
  shown: ListChange<Entry>;
  /** The people who may get a portrait. */
  people?: ListChange<Entry>;
}

export const draftOf = (kind: ListName, list: ListChange<Entry>): Draft => ({ kind, list });

/** How a list is merged, from its declaration. */
export function mergeOptions<T extends Entry>(
  name: ListName,
  { options, keepsStandIns }: Job,
  zone = "UTC",
): MergeOptions<T> {
  const rules = sheetOf(name).matching(zone) as MergeOptions<T>["rules"];
  return { rules, order: keysOf(name), replace: options.replace, keepsStandIns };
}
