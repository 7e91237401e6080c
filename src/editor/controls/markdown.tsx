import { createElement, type ReactElement, type ReactNode, useRef, useState } from "react";
import { parsePage, parseText } from "../../content/markdown";
import type { RichNode, RichTag } from "../../lib/rich-text";
import { editionFilePath } from "../../lib/routes";
import { isPicture, prepareFile } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { useTask } from "../shell/use-task";
import type { ControlProps } from "./control";

const PLAIN_TAGS: Partial<Record<RichTag, string>> = {
  a: "u",
  button: "u",
  download: "u",
  callout: "blockquote",
};

/** The site's own reading of the text, with no attribute at all: nothing in it loads, links or runs. */
function preview(node: RichNode, key: number): ReactNode {
  if (typeof node === "string") return node;
  if (node.tag === "img") return <em key={key}>[Picture: {node.alt || node.src}]</em>;
  if (node.tag === "video")
    return (
      <p key={key}>
        <em>[Video: {node.label ?? node.href}]</em>
      </p>
    );
  return createElement(PLAIN_TAGS[node.tag] ?? node.tag, { key }, node.children?.map(preview));
}

/** The line ends that make an empty line between a block and the text beside it. */
const gapTo = (text: string, lineEnds: RegExp): string =>
  text && "\n\n".slice(lineEnds.exec(text)?.[0].length);

/** Markdown is edited as text, because Sveltia's rich editor would rewrite the parts that were not touched. */
export function MarkdownControl({
  editor,
  collection,
  entry,
  field,
  value,
  onChange,
}: ControlProps): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isPreviewed, setIsPreviewed] = useState(false);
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
      editor.store.held.set(collection.home + name, bytes);
      const up = "../".repeat(String(entry.id ?? "").split("/").length - 1);
      return surround("![", `](${up}${name})`, "What the picture shows", true);
    }
    const path = editionFilePath(editor.year, name);
    if (editor.store.snapshot.files.has(path.slice(1)) && !confirm(`Replace the ${name} that is there?`))
      return;
    editor.store.held.set(path.slice(1), bytes);
    surround("[", `](${path})`, file.name);
  }

  return (
    <>
      <div className="row tools">
        <button type="button" disabled={isPreviewed} onClick={() => surround("**", "**", "bold words")}>
          Bold
        </button>
        <button
          type="button"
          disabled={isPreviewed}
          onClick={() => surround("[", "](https://)", "the link's words")}
        >
          Link
        </button>
        {isPage && (
          <button type="button" disabled={isPreviewed} onClick={() => surround("## ", "", "Heading", true)}>
            Heading
          </button>
        )}
        {isPage && (
          <FilePicker
            label={task.isBusy ? "Preparing…" : "Picture or file…"}
            disabled={isPreviewed}
            onFiles={([file]) => task.run(() => attach(file))}
          />
        )}
        <button type="button" aria-pressed={isPreviewed} onClick={() => setIsPreviewed(!isPreviewed)}>
          Preview
        </button>
      </div>
      {task.failure}
      <textarea
        ref={box}
        aria-label={field.label}
        dir="auto"
        hidden={isPreviewed}
        rows={isPage ? 18 : 5}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {isPreviewed && (
        <section className="text-preview" aria-label={`${field.label}: preview`} dir="auto">
          {(isPage ? parsePage(`# Title\n\n${value}`).body : parseText(value)).map(preview)}
        </section>
      )}
    </>
  );
}
