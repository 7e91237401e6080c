import type { CmsConfig } from "@sveltia/cms";
import type { Collection } from "../collections/collection";
import { ITEM } from "../merge/values";
import { asPlainText, LABEL, ORDER, SUMMARY, sveltiaFields } from "./sveltia-fields";

/** The group of the files that are a single form each. */
export const SETTINGS = "settings";

/** Where Sveltia finds an entry in the virtual folder. */
export const entryPath = (collection: Collection, item: unknown): string =>
  `${collection.name}/${String(item)}.json`;

export const SINGLE = "form";

/** Names of Material Symbols, which Sveltia brings. */
const ICONS: Record<string, string> = {
  event: "event",
  home: "home",
  site: "public",
  committee: "groups",
  speakers: "mic",
  schedule: "schedule",
  ambassadors: "school",
  gallery: "image",
  dates: "flag",
  fees: "payments",
  sponsors: "handshake",
  papers: "article",
  news: "campaign",
  "edition-pages": "description",
  pages: "description",
  words: "translate",
};

const HIDDEN = [
  { name: ITEM, widget: "hidden", default: "{{uuid}}" },
  { name: SUMMARY, widget: "hidden" },
  { name: LABEL, label: "Text", widget: "hidden" },
];

function listConfig(collection: Collection, all: readonly Collection[]): object {
  const { name, label, singular, hint, isFixed, canReorder, isListedByTime } = collection;
  return {
    name,
    label,
    icon: ICONS[name] ?? "list",
    label_singular: singular,
    description: hint && asPlainText(hint),
    folder: name,
    format: "json",
    create: !isFixed,
    delete: !isFixed,
    // A copy would share its id with the original.
    duplicate: false,
    identifier_field: SUMMARY,
    summary: `{{${SUMMARY}}}`,
    slug: { template: `{{${ITEM}}}`, editable: false },
    reorder: canReorder && { key: ORDER },
    sortable_fields: {
      fields: [ORDER, LABEL],
      default: { field: isListedByTime ? LABEL : ORDER, direction: "ascending" },
    },
    fields: [
      ...sveltiaFields(collection.fields, { collection, all }),
      ...HIDDEN,
      { name: ORDER, label: "Place in the list", widget: "hidden" },
    ],
  };
}

/** Sveltia's configuration. Its test backend is the one that works on a folder which it is simply handed. */
export function sveltiaConfig(collections: readonly Collection[]): CmsConfig {
  const files = collections
    .filter(({ singular }) => !singular)
    .map((collection) => ({
      name: collection.name,
      label: collection.label,
      icon: ICONS[collection.name],
      file: entryPath(collection, SINGLE),
      format: "json",
      fields: sveltiaFields(collection.fields, { collection, all: collections }),
    }));
  const config = {
    load_config_file: false,
    app_title: "Site editor",
    backend: { name: "test-repo" },
    // Sveltia asks for one, but pictures come in through our own control.
    media_folder: "unused",
    editor: { preview: false },
    collections: [
      ...(files.length > 0 ? [{ name: SETTINGS, label: "Settings", icon: "tune", files }] : []),
      ...collections.filter(({ singular }) => singular).map((each) => listConfig(each, collections)),
    ],
  };
  // Sveltia's own check of a configuration trips on a key whose value is undefined.
  return JSON.parse(JSON.stringify(config)) as CmsConfig;
}
