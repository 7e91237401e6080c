import type { ReactElement } from "react";
import { baseName, isImageName } from "../../content/read/file-names";
import { makeLabel } from "../../content/model/field-tree";
import { PICTURE_TYPES, preparePicture, SIDES } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { Thumbnail } from "../shell/thumbnail";
import { useTask } from "../shell/use-task";
import { type ControlProps, useForm } from "./control";

/** A picture from the device, which is kept back until its form is saved, or one that the folder has already. */
export function PictureControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { editor, collection, work, addFile, waitFor } = useForm();
  const { home } = collection;
  const { keywords = [] } = field;
  const task = useTask();
  const isPortrait = field.use === "PORTRAIT" || field.use === "AVATAR";
  const present = editor.store.paths
    .filter((path) => path.startsWith(home) && isImageName(path))
    .map((path) => path.slice(home.length))
    .filter((path) => !/^(\d{4}|pages)\//.test(path));

  async function take(file: File): Promise<void> {
    const { name, bytes } = await preparePicture(file, isPortrait ? SIDES.portrait : SIDES.photo);
    const path = `${isPortrait ? "people" : "images"}/${name}`;
    addFile(home + path, bytes);
    onChange(path);
  }

  const path = home + value.replace(/^\.?\//, "");
  return (
    <div className="picture">
      {isImageName(value) && (
        <Thumbnail key={path} store={editor.store} path={path} bytes={work.files[path]} />
      )}
      <div className="row">
        {!field.isReadOnly && (
          <FilePicker
            label={task.isBusy ? "Preparing…" : isImageName(value) ? "Replace…" : "Choose a picture…"}
            name={`${field.label}: file`}
            accept={PICTURE_TYPES}
            onFiles={([file]) => task.run(() => waitFor(take(file)))}
          />
        )}
        <select {...input} className="wide" value={value} onChange={({ target }) => onChange(target.value)}>
          <option value="">{keywords.length > 0 ? "Standard" : "No picture"}</option>
          {[...new Set([...keywords, value, ...present])].filter(Boolean).map((each) => (
            <option key={each} value={each}>
              {keywords.includes(each) ? makeLabel(each) : baseName(each)}
            </option>
          ))}
        </select>
        {task.failure}
      </div>
    </div>
  );
}
