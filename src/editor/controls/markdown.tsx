import { type ReactElement, useRef } from "react";
import { editionFilePath } from "../../lib/addresses/routes";
import { isPicture, prepareFile } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { useTask } from "../shell/use-task";
import { type ControlProps, useForm } from "./control";

/** The line ends that make an empty line between a block and the text beside it. */
const gapTo = (text: string, lineEnds: RegExp): string =>
  text && "\n\n".slice(lineEnds.exec(text)?.[0].length);

const Tool = ({ label, icon, onClick }: { label: string; icon: string; onClick(): void }): ReactElement => (
  <button type="button" className={`plain icon ${icon}`} title={label} aria-label={label} onClick={onClick} />
);

/** Markdown is edited as text, so that nothing but what is typed is ever respelled. */
export function MarkdownControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { editor, collection, work, addFile, waitFor } = useForm();
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const isPage = field.holds === "page";

  function surround(before: string, after: string, sample: string, isBlock = false): void {
    const area = box.current;
    if (!area) return;
    const { selectionStart: start, selectionEnd: end } = area;
    const chosen = area.value.slice(start, end) || sample;
    const opening = (isBlock ? gapTo(area.value.slice(0, start), /\n*$/) : "") + before;
    const closing = after + (isBlock ? gapTo(area.value.slice(end), /^\n*/) : "");
    area.focus();
    area.setRangeText(opening + chosen + closing, start, end);
    area.setSelectionRange(start + opening.length, start + opening.length + chosen.length);
    onChange(area.value);
  }

  async function attach(file: File): Promise<void> {
    const { name, bytes } = await prepareFile(file);
    if (isPicture(name)) {
      addFile(collection.home + name, bytes);
      const up = "../".repeat(String(work.value.id ?? "").split("/").length - 1);
      return surround("![", `](${up}${name})`, "What the picture shows", true);
    }
    const path = editionFilePath(editor.year, name);
    addFile(path.slice(1), bytes);
    surround("[", `](${path})`, file.name);
  }

  function link(): void {
    surround("[", "](https://)", "the link's words");
    // A pasted address has its own "https://", so ours is selected and the paste replaces it.
    const start = (box.current?.selectionEnd ?? 0) + "](".length;
    box.current?.setSelectionRange(start, start + "https://".length);
  }

  return (
    <div className="markdown">
      <div className="tools">
        <Tool label="Bold" icon="bold" onClick={() => surround("**", "**", "bold words")} />
        <Tool label="Link" icon="link" onClick={link} />
        <Tool label="List" icon="bullets" onClick={() => surround("- ", "", "A point", true)} />
        {isPage && (
          <Tool label="Subheading" icon="heading" onClick={() => surround("## ", "", "Heading", true)} />
        )}
        {isPage && (
          <FilePicker
            label={task.isBusy ? "Preparing…" : "Picture or file…"}
            onFiles={([file]) => task.run(() => waitFor(attach(file)))}
          />
        )}
      </div>
      <textarea
        {...input}
        ref={box}
        dir="auto"
        rows={isPage ? 16 : 4}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {task.failure}
    </div>
  );
}
