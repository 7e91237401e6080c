import { type ReactElement, useState } from "react";
import { removeFiles } from "../../changes/edits";
import { megabytes } from "../../content/limits";
import { baseName, isSheetName } from "../../content/read/file-names";
import { joinWords } from "../../content/wording";
import { pageAddress } from "../addresses";
import { prepareFile } from "../photos/uploads";
import { isText } from "../../changes/store";
import { FilePicker } from "../shell/file-picker";
import { saveAndTell } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { PictureGrid } from "../shell/pictures";
import { askToConfirm } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { useUploads } from "./use-uploads";

/** Lists the downloads and all other files, which can be removed or edited as text here. */
export function FilesPage({ editor }: ScreenProps): ReactElement {
  const { store, year } = editor;
  const task = useTask();
  const [copied, setCopied] = useState("");
  const folder = `${year}/files/`;
  const uploads = useUploads(editor, {
    folder,
    noun: "file",
    address: pageAddress("files", year),
    prepare: prepareFile,
    describeUpload: (names) => `Added ${joinWords(names)} to the files of ${year}`,
  });
  const own = store.paths.filter((path) => path.startsWith(`${year}/`) || !/^\d{4}\//.test(path));
  const downloads = own.filter((path) => path.startsWith(folder));
  const pictures = own.filter(
    (path) => !isText(path) && !path.startsWith(folder) && !path.startsWith(`${year}/gallery/`),
  );

  async function add(files: File[]): Promise<void> {
    const sheet = files.find(({ name }) => isSheetName(name));
    const warning =
      "Everyone could download this sheet, with all its columns. To fill a list from it, use Import.";
    if (!sheet || (await askToConfirm(sheet.name, warning, "Publish it"))) uploads.add(files);
  }

  async function remove(file: string): Promise<void> {
    if (!(await askToConfirm(`Remove ${baseName(file)}`, "History can bring it back.", "Remove"))) return;
    const edits = removeFiles(store, [file]);
    await saveAndTell(store, { message: `Removed ${baseName(file)}`, plan: () => edits, isRemoval: true });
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
      onClick={() => task.run(() => remove(path))}
    >
      Remove
    </button>
  );

  return (
    <Page title={`Files of ${year}`}>
      <p>
        Slides, posters and templates for visitors to download. Copy a file's link, and paste it into a form,
        such as a session's Slides link.
      </p>
      <FilePicker
        isArea
        multiple
        disabled={uploads.isBusy}
        label="Choose files, or drop them here"
        onFiles={(files) => task.run(() => add(files))}
      />
      {uploads.status}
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
    </Page>
  );
}
