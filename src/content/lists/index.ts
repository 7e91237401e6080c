import type * as z from "zod";
import { ambassadors } from "./ambassadors";
import { committee } from "./committee";
import { dates } from "./dates";
import { fees } from "./fees";
import { gallery } from "./gallery";
import type { EditionWith, List } from "./list";
import { papers } from "./papers";
import { schedule } from "./schedule";
import { speakers } from "./speakers";
import { sponsors } from "./sponsors";

/** Every list that an edition may have, by its file's name. A list comes after those whose entries it names. */
export const LISTS = { committee, speakers, schedule, ambassadors, gallery, dates, fees, sponsors, papers };

export type ListName = keyof typeof LISTS;

type EntryTypes = { [Name in ListName]: z.infer<(typeof LISTS)[Name]["entry"]> };

export type Entries = { [Name in ListName]: EntryTypes[Name][] };

type AnyList = List<z.ZodObject, EntryTypes>;

export const allLists = (): [ListName, AnyList][] => Object.entries(LISTS) as [ListName, AnyList][];

export const anchorsOfList = (name: ListName, edition: EditionWith<EntryTypes>): string[] =>
  (LISTS[name] as AnyList).anchors?.(edition) ?? [];
