import { allLists, type ListName, LISTS } from "../content/lists";
import type { SheetRules } from "../content/lists/sheet";

/** What can be imported: each list that declares its sheet, and the exports of a whole programme. */
export const IMPORT_KINDS: readonly { kind: string; description: string }[] = [
  ...allLists().flatMap(([kind, { label, sheet }]) =>
    sheet ? [{ kind, description: `${label}, from a sheet or a list of records` }] : [],
  ),
  { kind: "pretalx", description: "A programme, from the schedule.json of pretalx or frab" },
  { kind: "sessionize", description: 'A programme, from the "All data" or grid JSON of Sessionize' },
];

export const isProgrammeKind = (kind: string): boolean =>
  ["schedule", "pretalx", "sessionize"].includes(kind);

export const getSheetRules = (name: ListName): SheetRules => LISTS[name].sheet as unknown as SheetRules;

/** The keys of an entry, in the order in which they are written. */
export const listFieldKeys = (name: ListName): string[] => Object.keys(LISTS[name].entry.shape);
