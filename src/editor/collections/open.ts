import { allLists, type ListName } from "../../content/lists";
import type { List } from "../../content/lists/list";
import { FILE_SCHEMAS } from "../../content/model";
import { idMaker } from "../../import/values/ids";
import { PAGES } from "../../lib/routes";
import { fieldOf, type ListField, type ObjectField } from "../forms/fields";
import { type Entry, nameOf } from "../merge/values";
import type { ContentStore } from "../save/content-store";
import type { Collection } from "./collection";
import { mergeInto, readValue } from "./json-file";
import { labelOf, pagesLabel } from "./labels";
import { markdownCollection, PAGE_FIELDS, POST_FIELDS } from "./markdown-files";
import { wordsCollection } from "./words";

const MOST_TO_REORDER = 1000;

function singleForm(
  store: ContentStore,
  name: "site" | "event" | "home",
  home: string,
): Collection | undefined {
  const field = fieldOf(FILE_SCHEMAS[name], name) as ObjectField;
  const path = `${home}${name}.json`;
  const read = readValue(store.text(path), field);
  return (
    read && {
      name,
      label: labelOf(name),
      home,
      // The format is of no interest to an editor, so it comes last.
      fields: field.fields.toSorted((a, b) => Number(a.key === "format") - Number(b.key === "format")),
      entries: [(read.value ?? {}) as Entry],
      summaryOf: () => labelOf(name),
      merge: ({ shown, saved }) => mergeInto(store, path, field, { shown: shown[0], saved: saved[0] }),
    }
  );
}

function listForms(store: ContentStore, name: ListName, list: List, home: string): Collection | undefined {
  const field = fieldOf(FILE_SCHEMAS[name], name) as ListField;
  const item = field.item as ObjectField;
  const path = `${home}${name}.json`;
  const read = readValue(store.text(path), field);
  const isGallery = name === "gallery";
  const time = item.fields.find(
    (each) => each.type === "text" && each.isRequired && /moment|deadline/.test(each.holds ?? ""),
  );
  const details = item.fields.filter(({ key }) =>
    /^(role|affiliation|university|room|tier|price|caption)$/.test(key),
  );

  // After a save that was refused, the store also knows the ids that others have taken meanwhile.
  let latest = { snapshot: store.snapshot, entries: [] as Entry[] };
  function entriesInFile(): Entry[] {
    if (latest.snapshot !== store.snapshot)
      latest = {
        snapshot: store.snapshot,
        entries: (readValue(store.text(path), field)?.value ?? []) as Entry[],
      };
    return latest.entries;
  }

  function proposeId(entry: Entry, others: readonly Entry[]): string {
    const [title, taken] = [
      nameOf(item, { ...entry, id: undefined }),
      [...others, ...entriesInFile()].map(({ id }) => String(id ?? "")),
    ];
    const rules = list.sheet?.matching("UTC") ?? { newIds: { fallback: name } };
    return title && (idMaker(rules, taken)?.(title) ?? "");
  }

  // To the model these are plain texts: an entry's id, and the photo that a caption belongs to.
  const controls: Record<string, string> = isGallery ? { file: "image" } : { id: "id" };
  const fields = item.fields.map((each) =>
    each.type === "text" ? { ...each, holds: controls[each.key] ?? each.holds } : each,
  );
  // An id is proposed from the name, so it follows the name in the form.
  if (fields[0]?.key === "id") fields.splice(1, 0, ...fields.splice(0, 1));
  return (
    read && {
      name,
      label: list.label,
      singular: list.singular,
      home: isGallery ? `${home}gallery/` : home,
      route: name in PAGES || list.page || isGallery ? `/${name}/` : undefined,
      fields,
      entries: (read.value ?? []) as Entry[],
      // The site puts dated entries and photos in order itself, and a list of thousands is not for dragging.
      canReorder: !time && !isGallery && ((read.value ?? []) as Entry[]).length <= MOST_TO_REORDER,
      summaryOf: (entry) =>
        [entry[time?.key ?? ""], nameOf(item, entry), details.map(({ key }) => entry[key]).find(Boolean)]
          .filter(Boolean)
          .join(" · "),
      isListedByTime: time !== undefined,
      proposeId,
      merge: (edit) => mergeInto(store, path, field, edit),
    }
  );
}

interface Opened {
  collections: Collection[];
  year: number;
  currentYear: number | undefined;
}

/** The forms of the whole site and of one edition. A file that cannot be parsed has none until it is mended. */
export function openCollections(store: ContentStore, wantedYear: number): Opened {
  const site = singleForm(store, "site", "");
  const { currentEdition, language = "en" } = site?.entries[0] ?? {};
  const { years } = store;
  const currentYear = years.find((each) => each === currentEdition);
  const year = years.includes(wantedYear)
    ? wantedYear
    : (currentYear ?? years[0] ?? new Date().getFullYear());
  const home = `${year}/`;
  const pages = { store, singular: "page", fields: PAGE_FIELDS };
  const collections = [
    singleForm(store, "event", home),
    singleForm(store, "home", home),
    site,
    ...allLists().map(([name, list]) => listForms(store, name, list, home)),
    markdownCollection({
      store,
      name: "news",
      label: "News",
      singular: "post",
      home: `${home}news/`,
      route: "/news/",
      fields: POST_FIELDS,
    }),
    markdownCollection({
      ...pages,
      name: "edition-pages",
      label: pagesLabel(year),
      hint: "A call for papers, visas, travel: they stay with their year.",
      home: `${home}pages/`,
    }),
    markdownCollection({
      ...pages,
      name: "pages",
      label: pagesLabel(),
      hint: "Such as a code of conduct. Add a page to the menu under Settings, Whole site.",
      home: "pages/",
    }),
    wordsCollection(store, String(language)),
  ];
  return { collections: collections.filter((each) => each !== undefined), year, currentYear };
}
