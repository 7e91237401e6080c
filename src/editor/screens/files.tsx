import { type ReactElement, useState } from "react";
import { megabytes } from "../../content/limits";
import { baseName, isSheetName } from "../../content/read/file-names";
import { listed } from "../../content/wording";
import { pageAddress } from "../addresses";
import type { Editor } from "../editor";
import { prepareFile } from "../photos/uploads";
import { isText } from "../save/content-store";
import { FilePicker } from "../shell/file-picker";
import { saveAndTell } from "../shell/notice";
import { PictureGrid } from "../shell/picture-grid";
import { useLeaveGuard } from "../shell/use-leave-guard";
import { useTask } from "../shell/use-task";

/** Downloads to link to, and every other file of the edition and the site, to be removed or mended as text. */
export function FilesPage({ editor: { store, year } }: { editor: Editor }): ReactElement {
  const task = useTask();
  const [copied, setCopied] = useState("");
  useLeaveGuard(task.isBusy);
  const folder = `${year}/files/`;
  const own = store.paths.filter((path) => path.startsWith(`${year}/`) || !/^\d{4}\//.test(path));
  const downloads = own.filter((path) => path.startsWith(folder));
  const pictures = own.filter(
    (path) => !isText(path) && !path.startsWith(folder) && !path.startsWith(`${year}/gallery/`),
  );

  async function add(files: File[]): Promise<void> {
    const sheet = files.find(({ name }) => isSheetName(name));
    if (
      sheet &&
      !confirm(
        `Everyone could download ${sheet.name}, with all its columns. To fill a list from it, use Import. Publish it?`,
      )
    )
      return;
    const uploads = await Promise.all(files.map(prepareFile));
    const taken = uploads.map(({ name }) => name).filter((name) => downloads.includes(folder + name));
    if (taken.length > 0 && !confirm(`Replace ${listed(taken)}?`)) return;
    if (new Set(uploads.map(({ name }) => name)).size < uploads.length)
      throw new Error("Two of these files would get the same name. Rename one.");
    await saveAndTell(store, {
      message: `Add ${listed(uploads.map(({ name }) => name))}`,
      plan: () => uploads.map(({ name, bytes }) => ({ file: folder + name, data: bytes })),
    });
  }

  function remove(file: string): void {
    if (!confirm(`Remove ${file}?`)) return;
    const plan = (): { file: string; data: null }[] =>
      store.snapshot.files.has(file) ? [{ file, data: null }] : [];
    task.run(() => saveAndTell(store, { message: `Remove ${file}`, plan, isRemoval: true }));
  }

  const copy = (path: string): void =>
    void navigator.clipboard.writeText(`/${path}`).then(
      () => setCopied(path),
      () => prompt("Copy this link:", `/${path}`),
    );

  const removeButton = (path: string, className?: string): ReactElement => (
    <button
      type="button"
      className={className}
      disabled={task.isBusy}
      aria-label={`Remove ${path}`}
      onClick={() => remove(path)}
    >
      Remove
    </button>
  );

  return (
    <main className="own page">
      <h1>Files of {year}</h1>
      <p>
        Slides, posters and templates for visitors to download. Copy a file's link, and paste it into a form,
        such as a session's Slides link.
      </p>
      <FilePicker
        isArea
        multiple
        disabled={task.isBusy}
        label={task.isBusy ? "Saving…" : "Choose files, or drop them here"}
        onFiles={(files) => task.run(() => add(files))}
      />
      {task.failure}
      <ul className="lines">
        {downloads.map((path) => (
          <li key={path} className="row">
            <span className="wide">
              <strong>{path.slice(folder.length)}</strong>
              <span className="quiet" role="status">
                {path === copied ? `Copied /${path}` : megabytes(store.snapshot.files.get(path)?.size ?? 0)}
              </span>
            </span>
            <button type="button" aria-label={`Copy link: ${path}`} onClick={() => copy(path)}>
              Copy link
            </button>
            {removeButton(path)}
          </li>
        ))}
      </ul>
      <h2>Portraits, logos and other pictures ({pictures.length})</h2>
      <p>They are added and replaced in the forms. One that is still in use cannot be removed.</p>
      <PictureGrid store={store} paths={pictures}>
        {(path) => (
          <>
            <p title={path}>{baseName(path)}</p>
            {removeButton(path, "plain")}
          </>
        )}
      </PictureGrid>
      <details>
        <summary>The content as text</summary>
        <ul className="lines">
          {own.filter(isText).map((file) => (
            <li key={file}>
              <a href={pageAddress("text", year, { file })}>{file}</a>
            </li>
          ))}
        </ul>
      </details>
    </main>
  );
}
