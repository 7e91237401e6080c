import { type DragEvent, type ReactElement, useState } from "react";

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

/** The file input lies unseen over the whole label, so that the browser takes a click or a key. */
export function FilePicker({ label, name, isArea, onFiles, ...input }: Props): ReactElement {
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null): void {
    const [first, ...rest] = files ?? [];
    if (first && !input.disabled) onFiles([first, ...rest]);
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    <label className={`file-picker ${isArea ? "area" : "button"} ${isOver ? "over" : ""}`}>
      {label}
      <input
        type="file"
        aria-label={name}
        {...input}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
        onChange={({ target }) => {
          take(target.files);
          target.value = "";
        }}
      />
    </label>
  );
}
