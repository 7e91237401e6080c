import { type ReactElement, useDeferredValue, useMemo } from "react";
import { count } from "../../../content/wording";
import { formAddress, listAddress } from "../../addresses";
import type { Collection } from "../../collections/collection";
import type { OpenEdition } from "../../editor";
import type { Field } from "../../../content/model/field-tree";
import { extendPath } from "../../forms/remarks";
import { isEntry, type FieldValue } from "../../../changes/values";
import { createMatcher, collectText } from "../../search";
import { Page, type ScreenProps } from "../../shell/page";
import { listMenuGroups } from "../../shell/menu-links";
import { defineTasks } from "../home/season";
import { type Row, Rows, listRows } from "./rows";

type Findable = Row & { words: string };

/** Each field of a form, by its label, its hint and what it says. A list's fields lead to the list. */
function listFields(year: number, collection: Collection): Findable[] {
  const { name, singular, label } = collection;
  const walk = (fields: readonly Field[], value: FieldValue, path: string, trail: string[]): Findable[] =>
    fields.flatMap((field) => {
      const [own, here] = [isEntry(value) ? value[field.key] : undefined, extendPath(path, field.key)];
      const row = {
        name: field.label,
        details: [singular ? `In each ${singular} of ${label}` : trail.join(" › ")],
        address: singular ? listAddress(year, name) : formAddress(year, name, here),
        words: [field.label, field.hint, field.type === "object" ? "" : collectText(own)].join(" "),
      };
      return field.type === "object" ? [row, ...walk(field.fields, own, here, [...trail, field.label])] : row;
    });
  return walk(collection.fields, singular ? undefined : collection.entries()[0], "", [label]);
}

const listPages = (edition: OpenEdition): Findable[] =>
  listMenuGroups(edition).flatMap(([group, links]) =>
    links.map(({ label, address }) => ({
      name: label,
      details: group ? [group] : [],
      address,
      words: label,
    })),
  );

const listTaskRows = (year: number): Findable[] =>
  Object.values(defineTasks(year)).map(({ label, hint, address, keywords }) => ({
    name: label,
    details: [hint],
    address,
    words: [label, hint, keywords].join(" "),
  }));

function listEverything(edition: OpenEdition): Findable[] {
  const { year, collections } = edition;
  const [lists, singles] = [
    collections.filter((each) => each.singular),
    collections.filter((each) => !each.singular),
  ];
  const entries = lists.flatMap((list) =>
    listRows(edition, list).map((row) => ({
      ...row,
      group: undefined,
      details: [list.label, row.group ?? [], ...row.details].flat(),
      words: collectText(row.entry),
    })),
  );
  const listAllFields = (some: Collection[]): Findable[] => some.flatMap((each) => listFields(year, each));
  return [
    ...listTaskRows(year),
    ...listPages(edition),
    ...listAllFields(singles),
    ...entries,
    ...listAllFields(lists),
  ];
}

/** One search for every page, entry and field. With no words, it lists the pages. */
export function SearchPage({ editor, place }: ScreenProps): ReactElement {
  const words = useDeferredValue(place.search?.trim() ?? "");
  const isSearching = words !== "";
  const all = useMemo(
    () => (isSearching ? listEverything(editor) : listPages(editor)),
    [editor, isSearching],
  );
  const rows = useMemo(() => {
    const matches = createMatcher(words);
    const found = all.filter((row) => matches(row.words));
    return [...found.filter(({ name }) => matches(name)), ...found.filter(({ name }) => !matches(name))];
  }, [all, words]);
  return (
    <Page title={isSearching ? "Search" : "Content"}>
      <p className="quiet" role="status">
        {isSearching
          ? `${count(rows.length, "result")} in ${editor.year} and the whole site`
          : "The search finds any person, talk, page or setting."}
      </p>
      <Rows store={editor.store} rows={rows} />
    </Page>
  );
}
