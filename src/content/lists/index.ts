import type { z } from "zod";
import type { EditionFiles } from "../read/edition-files";
import { ambassadors } from "./ambassadors";
import { committee } from "./committee";
import { dates } from "./dates";
import { fees } from "./fees";
import { gallery } from "./gallery";
import type { List } from "./list";
import { papers } from "./papers";
import { schedule } from "./schedule";
import { speakers } from "./speakers";
import { sponsors } from "./sponsors";

/** Every list that an edition may have, by its file's name. A list comes after those whose entries it names. */
export const LISTS = { committee, speakers, schedule, ambassadors, gallery, dates, fees, sponsors, papers };

export type ListName = keyof typeof LISTS;

export type Entries = { [Name in ListName]: z.infer<(typeof LISTS)[Name]["entry"]>[] };

export const allLists = (): [ListName, List][] => Object.entries(LISTS) as [ListName, List][];

export const anchorsOfList = (name: ListName, edition: EditionFiles): string[] =>
  (LISTS[name] as List).anchors?.(edition) ?? [];
