import { type ReactElement, useState } from "react";

interface Props {
  label: string;
  /** What a screen reader calls it, where the label alone is not enough. */
  name?: string;
  accept?: string;
  multiple?: boolean;
  /** A large area to drop files on, in place of a button. */
  isArea?: boolean;
  disabled?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** The file input lies unseen over the whole label, so the browser itself takes a click, a key or a drop. */
export function FilePicker({ label, name, isArea, onFiles, ...input }: Props): ReactElement {
  const [isOver, setIsOver] = useState(false);
  return (
    <label className={`file-picker ${isArea ? "area" : "button"} ${isOver ? "over" : ""}`}>
      {label}
      <input
        type="file"
        aria-label={name}
        {...input}
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDrop={(event) => {
          // Sveltia cancels every drop that reaches it.
          event.stopPropagation();
          setIsOver(false);
        }}
        onDragOver={(event) => event.stopPropagation()}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          target.value = "";
          if (first) onFiles([first, ...rest]);
        }}
      />
    </label>
  );
}
