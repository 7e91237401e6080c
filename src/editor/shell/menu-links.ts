import { formAddress, listAddress, pageAddress, type PageName, type EditorLocation } from "../addresses";
import type { Collection } from "../collections/collection";
import type { OpenEdition } from "../editor";

export interface MenuLink {
  label: string;
  address: string;
  isCurrentLink(place: EditorLocation): boolean;
}

const getCollectionAddress = (year: number, { name, singular }: Collection): string =>
  (singular ? listAddress : formAddress)(year, name);

/** Every page of the editor, in the groups of its menu. */
export function listMenuGroups({ year, collections }: OpenEdition): [group: string, links: MenuLink[]][] {
  const page = (name: PageName, label: string): MenuLink => ({
    label,
    address: pageAddress(name, year),
    isCurrentLink: (place) => place.page === name,
  });
  const forms = (belongs: (collection: Collection) => unknown): MenuLink[] =>
    collections.filter(belongs).map((collection) => ({
      label: collection.label,
      address: getCollectionAddress(year, collection),
      isCurrentLink: (place) => place.collection === collection.name,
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
    [
      "Every year",
      [
        page("look", "Look"),
        ...forms((each) => !isOfYear(each)),
        page("translations", "Translations"),
        page("editions", "Editions"),
      ],
    ],
  ];
}
