import { type ReactElement, useEffect, useState } from "react";

interface Props {
  label: string;
  /** What a screen reader calls it, where the label alone is not enough. */
  name?: string;
  accept?: string;
  multiple?: boolean;
  /** Present to choose a whole folder. */
  webkitdirectory?: "";
  /** A large area in place of a button. It takes files that are dropped anywhere on the page. */
  isArea?: boolean;
  disabled?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

const DRAGGING = ["dragover", "dragleave", "drop"] as const;

/** An invisible file input covers the whole label, so that clicks and keys work natively. */
export function FilePicker({ label, name, isArea, onFiles, ...input }: Props): ReactElement {
  const [isOver, setIsOver] = useState(false);

  function take(files: FileList | null): void {
    const [first, ...rest] = files ?? [];
    if (first && !input.disabled) onFiles([first, ...rest]);
  }

  // If a dropped file missed the drop area, the browser would navigate to it and leave the editor.
  useEffect(() => {
    if (!isArea) return undefined;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files);
    }
    for (const type of DRAGGING) addEventListener(type, onDrag);
    return () => DRAGGING.forEach((type) => removeEventListener(type, onDrag));
  });

  return (
    <label className={`file-picker ${isArea ? "area" : "button"} ${isOver ? "over" : ""}`}>
      {label}
      <input
        type="file"
        aria-label={name}
        {...input}
        onChange={({ target }) => {
          take(target.files);
          target.value = "";
        }}
      />
    </label>
  );
}
