import type { ReactElement } from "react";
import { baseName, isImageName } from "../../content/read/file-names";
import { makeLabel } from "../../content/model/field-tree";
import { PICTURE_TYPES, prepareFile, preparePicture, SIDES } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { Thumbnail } from "../shell/pictures";
import { useTask } from "../shell/use-task";
import { type ControlProps, useForm } from "./control";
import { quote } from "../../content/wording";
import { isFontName } from "../collections/file-names";

/** One of the visitor's own fonts, or a font file. */
export function FontControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { editor, collection, addFile, waitFor } = useForm();
  const { home } = collection;
  const { keywords = [] } = field;
  const task = useTask();
  const present = editor.store.paths.flatMap((path) =>
    path.startsWith(home) && isFontName(path) ? path.slice(home.length) : [],
  );

  async function take(file: File): Promise<void> {
    if ((await file.slice(0, 4).text()) !== "wOF2" || !isFontName(file.name))
      throw new Error(
        `${quote(file.name)} is not a WOFF2 font. Look for the file that ends in ".woff2" where you got it.`,
      );
    const { name, bytes } = await prepareFile(file);
    addFile(`${home}fonts/${name}`, bytes);
    onChange(`fonts/${name}`);
  }

  return (
    <div className="row">
      <select {...input} className="wide" value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="">Standard</option>
        {[...new Set([...keywords, value, ...present])].filter(Boolean).map((each) => (
          <option key={each} value={each}>
            {keywords.includes(each) ? makeLabel(each) : baseName(each)}
          </option>
        ))}
      </select>
      <FilePicker
        label="Add a font…"
        name={`${field.label}: file`}
        accept=".woff2"
        onFiles={([file]) => task.run(() => waitFor(take(file)))}
      />
      {task.failure}
    </div>
  );
}

/** Uploads a picture, which is stored when the form is saved, or chooses one that the content has already. */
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
