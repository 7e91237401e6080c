import type { ReactElement } from "react";
import { baseName } from "../../content/read/file-names";
import { quote } from "../../content/wording";
import { isFontName } from "../collections/file-names";
import { makeLabel } from "../../content/model/field-tree";
import { prepareFile } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { useTask } from "../shell/use-task";
import { type ControlProps, useForm } from "./control";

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
