import { formAddress, listAddress, pageAddress, type PageName, type EditorLocation } from "../addresses";
import type { Collection } from "../collections/collection";
import type { OpenEdition } from "../editor";

export interface Link {
  label: string;
  address: string;
  isAt(place: EditorLocation): boolean;
}

export const addressOf = (year: number, { name, singular }: Collection): string =>
  (singular ? listAddress : formAddress)(year, name);

/** Every page of the editor, in the groups of its menu. */
export function placesOf({ year, collections }: OpenEdition): [group: string, links: Link[]][] {
  const page = (name: PageName, label: string): Link => ({
    label,
    address: pageAddress(name, year),
    isAt: (place) => place.page === name,
  });
  const forms = (belongs: (collection: Collection) => unknown): Link[] =>
    collections.filter(belongs).map((collection) => ({
      label: collection.label,
      address: addressOf(year, collection),
      isAt: (place) => place.collection === collection.name,
    }));
  const isOfYear = ({ home }: Collection): boolean => home.startsWith(`${year}/`);
  const isList = ({ home, singular }: Collection): unknown => singular && home === `${year}/`;
  return [
    ["", [page("home", "Overview"), page("history", "History"), page("checklist", "Checklist")]],
    [
      String(year),
      [
        ...forms((each) => isOfYear(each) && !each.singular),
        page("board", "Programme board"),
        page("import", "Import"),
      ],
    ],
    ["Lists", forms(isList)],
    [
      "Texts and pictures",
      [
        ...forms((each) => isOfYear(each) && each.singular && !isList(each)),
        page("photos", "Photos"),
        page("files", "Files"),
      ],
    ],
    ["Every year", [page("look", "Look"), ...forms((each) => !isOfYear(each)), page("editions", "Editions")]],
  ];
}
