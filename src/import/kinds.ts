import { allLists } from "../content/lists";

/** What can be imported: each list that declares its sheet, and the exports of a whole programme. */
export const IMPORT_KINDS: readonly { kind: string; description: string }[] = [
  ...allLists().flatMap(([kind, { label, sheet }]) =>
    sheet ? [{ kind, description: `${label}, from a sheet` }] : [],
  ),
  { kind: "pretalx", description: "A programme, from the schedule.json of pretalx or frab" },
  { kind: "sessionize", description: 'A programme, from the "All data" JSON of Sessionize' },
];
