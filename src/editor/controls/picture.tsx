import type { ReactElement } from "react";
import { isImageName } from "../../content/read/file-names";
import { PICTURE_TYPES, preparePicture, SIDES } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { Thumbnail } from "../shell/thumbnail";
import { useTask } from "../shell/use-task";
import type { ControlProps } from "./control";

/** A picture from the device, which is kept back until its form is saved, or one that the folder has already. */
export function PictureControl({ editor, collection, field, value, onChange }: ControlProps): ReactElement {
  const { store } = editor;
  const { home } = collection;
  const task = useTask();
  const isPortrait = field.name === "photo";
  const present = store.paths
    .filter(
      (path) =>
        path.startsWith(home) && isImageName(path) && !/^(\d{4}|pages)\//.test(path.slice(home.length)),
    )
    .map((path) => path.slice(home.length));

  async function take(file: File): Promise<void> {
    const { name, bytes } = await preparePicture(file, isPortrait ? SIDES.portrait : SIDES.photo);
    const path = `${isPortrait ? "people" : "images"}/${name}`;
    store.held.set(home + path, bytes);
    onChange(path);
  }

  return (
    <div className="picture">
      {value && <Thumbnail key={value} store={store} path={home + value.replace(/^\.?\//, "")} />}
      <div className="row">
        {/* The gallery gets its photos under Photos. */}
        {collection.name !== "gallery" && (
          <FilePicker
            label={task.isBusy ? "Preparing…" : value ? "Replace…" : "Choose a picture…"}
            name={`${field.label}: file`}
            accept={PICTURE_TYPES}
            onFiles={([file]) => task.run(() => take(file))}
          />
        )}
        <select
          aria-label={`${field.label}: a picture already here`}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          <option value="">No picture</option>
          {[...new Set([value, ...present])].filter(Boolean).map((path) => (
            <option key={path}>{path}</option>
          ))}
        </select>
        {task.failure}
      </div>
    </div>
  );
}
