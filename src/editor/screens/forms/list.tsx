import { type ReactElement, useMemo } from "react";
import { count } from "../../../content/wording";
import { listAddress, newAddress, pageAddress } from "../../addresses";
import type { Collection } from "../../collections/collection";
import { matcher, collectText } from "../../search";
import { Page, type ScreenProps } from "../../shell/page";
import { go } from "../../shell/router";
import { Download } from "./download";
import { Rows, listRows } from "./rows";

/** A list of thousands is not for dragging. */
const MOST_TO_REORDER = 1000;

export function ListPage({
  editor,
  place,
  collection,
}: ScreenProps & { collection: Collection }): ReactElement {
  const { year } = editor;
  const { name, label, singular = "", hint, isFixed, isImported, canReorder } = collection;
  const all = useMemo(() => listRows(editor, collection), [editor, collection]);
  const { find = "" } = place.query;
  const matches = matcher(find);
  const rows = find ? all.filter(({ entry }) => matches(collectText(entry))) : all;
  const sheetButtons = isImported && (
    <>
      <a className="button" href={pageAddress("import", year, { list: name })}>
        Import a sheet
      </a>
      <Download edition={editor} list={collection} />
    </>
  );
  return (
    <Page
      title={label}
      actions={
        !isFixed && (
          <a className="button primary" href={newAddress(year, name)}>
            New {singular}
          </a>
        )
      }
    >
      {hint && <p className="lead">{hint}</p>}
      {all.length === 0 ? (
        <div className="empty">
          <p>There is no {singular} yet.</p>
          <div className="row">{sheetButtons}</div>
        </div>
      ) : (
        <>
          <div className="row">
            <input
              type="search"
              className="wide"
              aria-label="Find in this list"
              placeholder="Find in this list"
              value={find}
              onChange={({ target }) =>
                go(listAddress(year, name, undefined, { find: target.value }), "replaceState")
              }
            />
            {canReorder && all.length > 1 && all.length <= MOST_TO_REORDER && (
              <a className="button" href={listAddress(year, name, undefined, { of: "order" })}>
                Reorder
              </a>
            )}
            {sheetButtons}
          </div>
          <p className="quiet" role="status">
            {find && `${rows.length.toLocaleString("en")} of `}
            {count(all.length, singular)}
          </p>
          <Rows rows={rows} />
        </>
      )}
    </Page>
  );
}
