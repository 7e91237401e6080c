import { lazy, type ReactElement, useMemo, useState } from "react";
import { formAddress, listAddress, newAddress, pageAddress } from "../../addresses";
import { type Collection, listFormKeys } from "../../collections/collection";
import { newEntry, openWork, type Work } from "../../forms/work";
import { type EntryValue, serialise } from "../../../changes/values";
import { Page, type ScreenProps } from "../../shell/page";
import { EntryForm, type EntryFormProps } from "./entry-form";
import { ListPage } from "./list";
import { SearchPage } from "./search";

const OrderPage = lazy(() => import("./order"));

type Props = ScreenProps & { collection: Collection };

function Unreadable({ editor, collection }: Props): ReactElement {
  return (
    <Page title={collection.label}>
      <p>Someone has changed this by hand, and it can no longer be read.</p>
      <a className="button primary" href={pageAddress("text", editor.year, { file: collection.getFile({}) })}>
        Fix it as text
      </a>
    </Page>
  );
}

export function SingleForm({
  part,
  address,
  ...props
}: Props & Partial<Pick<EntryFormProps, "part" | "address">>): ReactElement {
  const { editor, place, collection } = props;
  const initial = useMemo(() => openWork(collection, collection.entries()[0] as EntryValue), [collection]);
  if (!collection.isReadable()) return <Unreadable {...props} />;
  return (
    <EntryForm
      editor={editor}
      collection={collection}
      initial={initial}
      draftKey={[collection.getFile({}), part?.title].join(" ")}
      address={address ?? formAddress(editor.year, collection.name)}
      field={place.query.field}
      part={part}
    />
  );
}

function ListEntry({ editor, place, collection }: Props): ReactElement {
  const { year, drafts } = editor;
  const { item, query } = place;
  // The entry is found once: its place in the list may change while the form is open.
  const [opened] = useState(() => {
    const entries = collection.entries();
    const given = Object.fromEntries(
      collection.fields.flatMap(({ key }) => (query[key] ? [[key, query[key]]] : [])),
    );
    const entry = item
      ? entries[listFormKeys(entries).indexOf(item)]
      : newEntry({ ...collection.getStartValues?.(editor.zone ?? "UTC"), ...given });
    const key = query.draft ?? `${collection.home}${collection.name} ${item ?? `new ${serialise(given)}`}`;
    const initial = entry ? openWork(collection, entry) : drafts.get<Work>(key)?.work;
    return initial && { initial, key };
  });
  if (!opened)
    return (
      <Page
        title="It is no longer here"
        back={{ label: collection.label, address: listAddress(year, collection.name) }}
      >
        <p>
          This {collection.singular} has been changed or removed since this link was made.{" "}
          <a href={pageAddress("history", year)}>History</a> shows what was changed.
        </p>
      </Page>
    );
  const more = { draft: opened.key };
  return (
    <EntryForm
      editor={editor}
      collection={collection}
      initial={opened.initial}
      draftKey={opened.key}
      address={
        item ? listAddress(year, collection.name, item, more) : newAddress(year, collection.name, more)
      }
      field={query.field}
    />
  );
}

export function FormsPage(props: ScreenProps): ReactElement {
  const { editor, place } = props;
  const collection = editor.collections.find(({ name }) => name === place.collection);
  if (!collection) return <SearchPage {...props} />;
  if (!collection.singular) return <SingleForm {...props} collection={collection} />;
  if (!collection.isReadable()) return <Unreadable {...props} collection={collection} />;
  if (place.item || (place.isNew && !collection.isFixed))
    return <ListEntry {...props} collection={collection} />;
  if (place.query.of === "order") return <OrderPage editor={editor} collection={collection} />;
  return <ListPage {...props} collection={collection} />;
}
