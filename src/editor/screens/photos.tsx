import type { ReactElement } from "react";
import { removeFiles } from "../../changes/edits";
import { listPathsUnder } from "../../content/folder";
import { isPhotoName } from "../../content/read/file-names";
import { count, quote } from "../../content/wording";
import { listAddress, newAddress, pageAddress } from "../addresses";

import { listFormKeys } from "../collections/collection";
import { PICTURE_TYPES, preparePicture, SIDES, type Upload } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { saveAndTell } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { PictureGrid } from "../shell/pictures";
import { askToConfirm } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { useUploads } from "./use-uploads";

const GALLERY = "gallery";

async function preparePhoto(file: File): Promise<Upload> {
  const upload = await preparePicture(file, SIDES.photo);
  if (!isPhotoName(upload.name)) throw new Error(`${quote(file.name)} is a drawing, not a photo.`);
  return upload;
}

/** The gallery: many photos at once, in one commit. */
export function PhotosPage({ editor }: ScreenProps): ReactElement {
  const { store, year } = editor;
  const captions = editor.getCollection(GALLERY);
  const folder = captions.home;
  const task = useTask();
  const uploads = useUploads(editor, {
    folder,
    noun: "photo",
    address: pageAddress("photos", year),
    prepare: preparePhoto,
    describeUpload: (names) => `Added ${count(names.length, "photo")} to the gallery of ${year}`,
  });
  const photos = listPathsUnder(folder.slice(0, -1), store.paths).filter(isPhotoName);
  const described = [...captions.entries()];
  const items = listFormKeys(described);

  async function remove(name: string): Promise<void> {
    if (
      !(await askToConfirm(`Remove ${name}`, "Its caption goes too. History can bring both back.", "Remove"))
    )
      return;
    const edit = { base: described, wanted: described.filter(({ file }) => file !== name.normalize()) };
    const edits = [
      ...(captions.isReadable() ? captions.toEdits(edit) : []),
      ...removeFiles(store, [folder + name]),
    ];
    await saveAndTell(store, {
      message: `Removed ${name} from the gallery of ${year}`,
      plan: () => edits,
      isRemoval: true,
    });
  }

  return (
    <Page title={`Photos of ${year}`}>
      <p className="lead">
        Straight from the phone, as many as you like. Each is made upright and smaller, and loses the place
        where it was taken, before it leaves this browser.
      </p>
      <FilePicker
        isArea
        multiple
        accept={PICTURE_TYPES}
        disabled={uploads.isBusy}
        label="Choose photos, or drop them here"
        onFiles={uploads.add}
      />
      {uploads.status}
      <p className="quiet">The gallery has {count(photos.length, "photo")}.</p>
      <PictureGrid store={store} paths={photos.map((name) => folder + name)}>
        {(path) => {
          const name = path.slice(folder.length);
          const at = described.findIndex(({ file }) => file === name.normalize());
          const form =
            at < 0 ? newAddress(year, GALLERY, { file: name }) : listAddress(year, GALLERY, items[at]);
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
                  onClick={() => task.run(() => remove(name))}
                >
                  Remove
                </button>
              </div>
            </>
          );
        }}
      </PictureGrid>
    </Page>
  );
}
