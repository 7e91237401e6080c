import { type ReactElement, useState } from "react";
import { type FileChange, under } from "../../content/folder";
import { isPhotoName } from "../../content/read/file-names";
import { count, quote, reasonOf } from "../../content/wording";
import { listAddress } from "../addresses";
import { itemsFor } from "../collections/collection";
import type { Editor } from "../editor";
import type { Entry } from "../merge/values";
import { PICTURE_TYPES, preparePicture, SIDES, type Upload } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { saveAndTell } from "../shell/notice";
import { PictureGrid } from "../shell/picture-grid";
import { useLeaveGuard } from "../shell/use-leave-guard";
import { useTask } from "../shell/use-task";

/** The gallery: many photos at once, in one commit. */
export function PhotosPage({ editor: { store, forms, year } }: { editor: Editor }): ReactElement {
  const folder = `${year}/gallery`;
  const task = useTask();
  const [progress, setProgress] = useState("");
  const [unsaved, setUnsaved] = useState<Upload[]>([]);
  const [refused, setRefused] = useState<string[]>([]);
  const photos = under(folder, store.paths).filter(isPhotoName);
  const captions = forms.named("gallery");
  const described = forms.entriesOf(captions);
  const items = itemsFor(described);
  useLeaveGuard(task.isBusy || unsaved.length > 0);

  async function send(uploads: Upload[]): Promise<void> {
    setUnsaved(uploads);
    await saveAndTell(store, {
      message: `Add ${count(uploads.length, "photo")} to the gallery of ${year}`,
      plan: () => uploads.map(({ name, bytes }) => ({ file: `${folder}/${name}`, data: bytes })),
      onProgress: (done, total) => setProgress(`Sending ${done} of ${total}…`),
    });
    setUnsaved([]);
  }

  async function add(files: File[]): Promise<void> {
    const uploads = [...unsaved];
    const reasons: string[] = [];
    for (const [at, file] of files.entries()) {
      setProgress(`Preparing ${at + 1} of ${files.length}…`);
      await preparePicture(file, SIDES.photo).then(
        (upload) =>
          isPhotoName(upload.name)
            ? uploads.push(upload)
            : reasons.push(`${quote(file.name)} is a drawing, not a photo.`),
        (error: unknown) => reasons.push(reasonOf(error)),
      );
    }
    setRefused(reasons);
    if (uploads.length > 0) await send(uploads);
  }

  function remove(name: string): void {
    if (!confirm(`Remove ${name} from the gallery?`)) return;
    const isOwn = ({ file }: Entry): boolean => file === name.normalize();
    const edit = { shown: described, saved: described.filter((entry) => !isOwn(entry)) };
    const plan = (): FileChange[] => [
      ...(captions?.merge(edit).changes ?? []),
      ...(store.snapshot.files.has(`${folder}/${name}`) ? [{ file: `${folder}/${name}`, data: null }] : []),
    ];
    setProgress("Removing…");
    task.run(() =>
      saveAndTell(store, { message: `Remove ${name} from the gallery of ${year}`, plan, isRemoval: true }),
    );
  }

  return (
    <main className="own page">
      <h1>Photos of {year}</h1>
      <p>
        Straight from the phone, as many as you like. Each is made upright and smaller, and loses the place
        where it was taken, before it leaves this browser.
      </p>
      <FilePicker
        isArea
        multiple
        accept={PICTURE_TYPES}
        disabled={task.isBusy}
        label="Choose photos, or drop them here"
        onFiles={(files) => task.run(() => add(files))}
      />
      <p role="status">{task.isBusy ? progress : `The gallery has ${count(photos.length, "photo")}.`}</p>
      {refused.length > 0 && (
        <p role="alert" className="failure">
          {["Left out:", ...refused].join("\n")}
        </p>
      )}
      {unsaved.length > 0 && !task.isBusy && (
        <button type="button" className="primary" onClick={() => task.run(() => send(unsaved))}>
          Save {count(unsaved.length, "photo")} again
        </button>
      )}
      <PictureGrid store={store} paths={photos.map((name) => `${folder}/${name}`)}>
        {(path) => {
          const name = path.slice(folder.length + 1);
          const at = described.findIndex(({ file }) => file === name.normalize());
          const form =
            at < 0
              ? `${listAddress(year, "gallery")}/new?${new URLSearchParams({ file: name })}`
              : listAddress(year, "gallery", items[at]);
          return (
            <>
              <p dir="auto">{String(described[at]?.caption ?? name)}</p>
              <div className="row">
                <a className="button plain" href={form} aria-label={`Describe ${name}`}>
                  Describe
                </a>
                <button
                  type="button"
                  className="plain"
                  disabled={task.isBusy}
                  aria-label={`Remove ${name}`}
                  onClick={() => remove(name)}
                >
                  Remove
                </button>
              </div>
            </>
          );
        }}
      </PictureGrid>
    </main>
  );
}
