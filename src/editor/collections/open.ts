import { memoise } from "../../lib/util/memoise";
import { allLists, type ListName } from "../../content/lists";
import type { List } from "../../content/lists/list";
import { FILE_SCHEMAS } from "../../content/model";
import { GALLERY_PATH, PAGES } from "../../lib/addresses/routes";
import {
  type Field,
  describeSchema,
  type ListField,
  type ObjectField,
  findNameField,
  findTimeField,
} from "../../content/model/field-tree";
import { listDetails, type EntryValue, getName } from "../../changes/values";
import type { ContentStore } from "../../changes/store";
import { type Collection } from "./collection";
import { getFileLabel, pagesLabel, readLanguages } from "../../changes/languages";
import { readValue } from "../../changes/edits";
import { createMarkdownCollection, PAGE_FIELDS, POST_FIELDS } from "./markdown-files";
import { createWordsCollection, type ShippedWords } from "./words";

/** Adapts a list to hold the captions of a photo folder. The photos themselves are added under Photos. */
const toCaptionsCollection = (collection: Collection, folder: string): Collection => ({
  ...collection,
  home: `${collection.home}${folder}/`,
  route: GALLERY_PATH,
  canReorder: false,
  fields: collection.fields.map((field) =>
    field.key === "file" ? { ...field, hint: undefined, holds: "image", isReadOnly: true } : field,
  ),
});

function createSingleForm(store: ContentStore, name: "site" | "event" | "home", home: string): Collection {
  const field = describeSchema(FILE_SCHEMAS[name], name) as ObjectField;
  const path = `${home}${name}.json`;
  const read = memoise(() => readValue(store.text(path), field));
  return {
    name,
    label: getFileLabel(name),
    home,
    fields: field.fields,
    entries: memoise(() => [(read()?.value ?? {}) as EntryValue]),
    isReadable: () => read() !== undefined,
    getFile: () => path,
    describeEntry: () => ({ name: getFileLabel(name), details: [] }),
    toEdits: ({ base, wanted }) => [{ kind: "json", file: path, base: base[0], wanted: wanted[0] }],
  };
}

/** A form starts with the entry's name and its picture. The id comes last, since it is proposed from the name. */
function orderForForm(fields: readonly Field[]): Field[] {
  const name = findNameField(fields);
  const rank = (field: Field): number =>
    field === name ? 0 : field.type === "text" && field.holds === "image" ? 1 : field.key === "id" ? 3 : 2;
  return fields
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => (field.key === "id" ? { ...field, holds: "id" } : field));
}

function createListCollection(store: ContentStore, name: ListName, list: List, home: string): Collection {
  const field = describeSchema(FILE_SCHEMAS[name], name) as ListField;
  const item = field.item as ObjectField;
  const path = `${home}${name}.json`;
  const read = memoise(() => readValue(store.text(path), field));
  const entries = memoise(() => (read()?.value ?? []) as EntryValue[]);
  const orderedBy = findTimeField(item.fields)?.key;

  async function proposeId(entry: EntryValue, others: readonly EntryValue[] = []): Promise<string> {
    // The transliteration table is large, so it is loaded on first use.
    const [{ idMaker }, { getSheetRules }] = await Promise.all([
      import("../../import/values/ids"),
      import("../../import/lists"),
    ]);
    const title = getName(item, { ...entry, id: undefined });
    const taken = [...entries(), ...others]
      .flatMap(({ id, formerIds }) => [id, formerIds].flat())
      .map((id) => String(id ?? ""));
    return title && (idMaker(getSheetRules(name).matching("UTC"), taken)?.(title) ?? "");
  }

  const collection: Collection = {
    name,
    label: list.label,
    singular: list.singular,
    home,
    route: name in PAGES || list.page ? `/${name}/` : undefined,
    fields: orderForForm(item.fields),
    entries,
    isReadable: () => read() !== undefined,
    getFile: () => path,
    orderedBy,
    canReorder: !orderedBy,
    isImported: true,
    describeEntry: (entry) => ({ name: getName(item, entry), details: listDetails(item, entry) }),
    proposeId,
    toEdits: (entries) => [{ kind: "json", file: path, ...entries }],
  };
  return list.photoFolder ? toCaptionsCollection(collection, list.photoFolder) : collection;
}

interface Opened {
  collections: Collection[];
  year: number;
  currentYear: number | undefined;
}

/** The forms of the whole site and of one edition. */
export function openCollections(store: ContentStore, wantedYear: number, shipped: ShippedWords): Opened {
  const site = createSingleForm(store, "site", "");
  const { currentEdition } = site.entries()[0] ?? {};
  const { main, others } = readLanguages(store.folder());
  const { years } = store;
  const currentYear = years.find((each) => each === currentEdition);
  const year = years.includes(wantedYear)
    ? wantedYear
    : (currentYear ?? years[0] ?? new Date().getFullYear());
  const home = `${year}/`;
  const pages = { store, singular: "page", fields: PAGE_FIELDS };
  const collections = [
    createSingleForm(store, "event", home),
    createSingleForm(store, "home", home),
    site,
    ...allLists().map(([name, list]) => createListCollection(store, name, list, home)),
    createMarkdownCollection({
      store,
      name: "news",
      label: "News",
      singular: "post",
      home: `${home}news/`,
      route: "/news/",
      fields: POST_FIELDS,
    }),
    createMarkdownCollection({
      ...pages,
      name: "edition-pages",
      label: pagesLabel(year),
      hint: "A call for papers, visas, travel: they stay with their year.",
      home: `${home}pages/`,
    }),
    createMarkdownCollection({
      ...pages,
      name: "pages",
      label: pagesLabel(),
      hint: "Such as a code of conduct. Add a page to the menu under Whole site.",
      home: "pages/",
    }),
    ...[main, ...others].map((language) => createWordsCollection(store, language, shipped)),
  ];
  return { collections, year, currentYear };
}
