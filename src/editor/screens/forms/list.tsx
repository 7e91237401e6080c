import { type ReactElement, useMemo } from "react";
import { count } from "../../../content/wording";
import { listAddress, newAddress, pageAddress } from "../../addresses";
import type { Collection } from "../../collections/collection";
import { createMatcher, collectText } from "../../search";
import { Page, type ScreenProps } from "../../shell/page";
import { go } from "../../shell/router";
import { Rows, listRows } from "./rows";
import type { ListName } from "../../../content/lists";
import type { SheetFormat } from "../../../content/export/export-list";
import { askInDialog } from "../../shell/questions";
import { useTask } from "../../shell/use-task";

interface DownloadProps {
  heading: string;
  /** The file's name, without its ending. */
  name: string;
  write(format: SheetFormat): Promise<Uint8Array>;
}

/** Downloads a sheet that can be imported again. */
export function Download({ heading, name, write }: DownloadProps): ReactElement {
  const task = useTask();

  async function download(): Promise<void> {
    const format = await askInDialog({
      place: [heading],
      text: "You can change the sheet and import it again.",
      options: { xlsx: "For Excel or Google Sheets (.xlsx)", csv: "As plain text (.csv)" },
    });
    if (!format) return;
    const bytes = await write(format as SheetFormat);
    const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
  }

  return (
    <>
      <button type="button" aria-disabled={task.isBusy} onClick={() => task.run(download)}>
        Download
      </button>
      {task.failure}
    </>
  );
}

/** A longer list cannot be reordered by hand. */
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
  const matches = createMatcher(find);
  const rows = find ? all.filter(({ entry }) => matches(collectText(entry))) : all;
  async function writeList(format: SheetFormat): Promise<Uint8Array> {
    const { exportList } = await import("../../../content/export/export-list");
    return exportList((await editor.store.check()).folder, { list: name as ListName, year, format });
  }
  const sheetButtons = isImported && (
    <>
      <a className="button" href={pageAddress("import", year, { list: name })}>
        Import a sheet
      </a>
      <Download heading={`Download ${label}`} name={`${name}-${year}`} write={writeList} />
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
          <Rows store={editor.store} rows={rows} />
        </>
      )}
    </Page>
  );
}
