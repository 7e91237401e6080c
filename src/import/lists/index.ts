import { allLists, type ListName, LISTS } from "../../content/lists";
import { papers } from "./papers";
import { ambassadors, committee, speakers } from "./people";
import { schedule } from "./schedule";
import { dates, fees, gallery, sponsors } from "./small-lists";
import type { SheetRules } from "./types";

/** The header patterns and matching rules of every list. A new list does not compile until it has its own. */
const SHEET_RULES = {
  committee,
  speakers,
  schedule,
  ambassadors,
  gallery,
  dates,
  fees,
  sponsors,
  papers,
} satisfies Record<ListName, unknown>;

/** What can be imported: each list, and the exports of a whole programme. */
export const IMPORT_KINDS: readonly { kind: string; description: string }[] = [
  ...allLists().map(([kind, { label }]) => ({
    kind,
    description: `${label}, from a sheet or a list of records`,
  })),
  { kind: "pretalx", description: "A programme, from the schedule.json of pretalx or frab" },
  { kind: "sessionize", description: 'A programme, from the "All data" or grid JSON of Sessionize' },
];

export const isProgrammeKind = (kind: string): boolean =>
  ["schedule", "pretalx", "sessionize"].includes(kind);

export const getSheetRules = (name: ListName): SheetRules => SHEET_RULES[name] as unknown as SheetRules;

/** The keys of an entry, in the order in which they are written. */
export const listFieldKeys = (name: ListName): string[] => Object.keys(LISTS[name].entry.shape);
/** The field that holds an entry's name or title, which is the list's first required field. */

export const getSubjectField = ({ columns }: SheetRules): string =>
  Object.keys(columns).find((field) => columns[field]?.required) ?? "";
