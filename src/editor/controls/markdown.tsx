import {
  lazy,
  type ReactElement,
  type RefObject,
  Suspense,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { decodeLink } from "../../content/markdown";
import { getFolder, resolveNamed } from "../../content/read/file-names";
import { count } from "../../content/wording";
import { isWebAddress } from "../../lib/addresses/links";
import { editionFilePath } from "../../lib/addresses/routes";
import { getFileAddress } from "../photos/addresses";
import { isPicture, prepareFile } from "../photos/uploads";
import { FilePicker } from "../shell/file-picker";
import { useTask } from "../shell/use-task";
import { type Command, insertText, toggleLineMark, toggleLink, toggleStars } from "../writing/commands";
import type { TextBox } from "../writing/surface";
import { type ControlProps, useForm } from "./control";

const Surface = lazy(() => import("../writing/surface"));

interface Tool {
  label: string;
  icon: string;
  command: Command;
  /** The letter that runs it together with Ctrl or Cmd. */
  key?: string;
  /** A biography or an abstract has no headings or quotes. */
  isForPages?: boolean;
}

const TOOLS: Tool[] = [
  { label: "Subheading", icon: "heading", command: toggleLineMark("## "), isForPages: true },
  { label: "Smaller heading", icon: "small-heading", command: toggleLineMark("### "), isForPages: true },
  { label: "Bold", icon: "bold", command: toggleStars(2, "bold words"), key: "b" },
  { label: "Italic", icon: "italic", command: toggleStars(1, "italic words"), key: "i" },
  { label: "Link", icon: "link", command: toggleLink, key: "k" },
  { label: "List", icon: "bullets", command: toggleLineMark("- ") },
  { label: "Numbered list", icon: "numbers", command: toggleLineMark("1. "), isForPages: true },
  { label: "Quote", icon: "quote", command: toggleLineMark("> "), isForPages: true },
];

const DESCRIPTION = "What the picture shows";
const PICTURE_SIDE = 1280;
/** Pasted HTML without any of these, such as code from a programmer's editor, is better taken as plain text. */
const STRUCTURE = /<(a|b|strong|em|i|h\d|li|table|img|p)[\s>]/i;

type Handlers = Pick<Parameters<typeof Surface>[0], "onKeyDown" | "onTransfer">;

/** The box of a short text, which needs no library. */
function PlainBox({
  input,
  value,
  onChange,
  box,
  onKeyDown,
  onTransfer,
}: Omit<ControlProps, "field"> & Handlers & { box: RefObject<TextBox> }): ReactElement {
  const area = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(box, () => ({
    apply(command) {
      const element = area.current as HTMLTextAreaElement;
      const replacement = command({
        text: element.value,
        from: element.selectionStart,
        to: element.selectionEnd,
      });
      if (!replacement) return false;
      element.focus();
      element.setSelectionRange(replacement.from, replacement.to);
      // This is the only way to change a textarea that keeps the browser's own undo.
      document.execCommand("insertText", false, replacement.insert);
      element.setSelectionRange(...replacement.selection);
      return true;
    },
  }));
  return (
    <textarea
      {...input}
      ref={area}
      dir="auto"
      rows={4}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => onKeyDown(event.nativeEvent) && event.preventDefault()}
      onPaste={(event) => onTransfer(event.clipboardData) && event.preventDefault()}
    />
  );
}

/** A picture that a pasted document carries inside itself, as a data: address. */
function readEmbeddedPicture(source: string): File | undefined {
  const [, type, encoded] = /^data:image\/(\w+);base64,(.+)$/s.exec(source) ?? [];
  return encoded
    ? new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], `pasted.${type}`)
    : undefined;
}

/** A Markdown text with its toolbar. Pages and posts get the writing surface, and may hold pictures and files. */
export function MarkdownControl({ field, input, value, onChange }: ControlProps): ReactElement {
  const { editor, collection, work, addFile, waitFor } = useForm();
  const box = useRef<TextBox>(null);
  const task = useTask();
  const [leftOut, setLeftOut] = useState(0);
  const isPage = field.holds === "page";
  const tools = TOOLS.filter(({ isForPages }) => isPage || !isForPages);
  const folder = getFolder(collection.getFile({ ...work.value, id: work.value.id ?? "new" }));

  /** Keeps a picture with the form's work, and returns its name as the page writes it. */
  async function addPicture(file: File): Promise<string> {
    const { name, bytes } = await prepareFile(file);
    addFile(collection.home + name, bytes);
    return "../".repeat(`${folder}/`.slice(collection.home.length).split("/").length - 1) + name;
  }

  async function attach(files: File[]): Promise<void> {
    const parts: string[] = [];
    for (const file of files) {
      if (isPicture(file.name)) parts.push(`![${DESCRIPTION}](${await addPicture(file)})`);
      else {
        const { name, bytes } = await prepareFile(file);
        const path = editionFilePath(editor.year, name);
        addFile(path.slice(1), bytes);
        parts.push(`[${file.name.replace(/[[\]*_]/g, "\\$&")}](${path})`);
      }
    }
    const isBlock = parts.length > 1 || parts[0]?.startsWith("!");
    box.current?.apply(
      insertText(parts.join("\n\n"), { isBlock, chosen: parts[0]?.startsWith("!") ? DESCRIPTION : "" }),
    );
  }

  async function pasteDocument(html: string): Promise<void> {
    const { convertToMarkdown } = await import("../../import/pages/to-markdown");
    const sources = [...new DOMParser().parseFromString(html, "text/html").images].map(
      (image) => image.getAttribute("src") ?? "",
    );
    const names = new Map<string, string>();
    for (const source of isPage ? new Set(sources) : []) {
      const file = readEmbeddedPicture(source);
      if (file) names.set(source, await addPicture(file));
    }
    // The editor talks to no other host, so it cannot fetch a picture that the document only links to.
    setLeftOut(sources.filter((source) => !names.has(source)).length);
    const markdown = convertToMarkdown(html, { resolvePicture: (source) => names.get(source) });
    if (markdown) box.current?.apply(insertText(markdown, { isBlock: /\n|^(#|- |!\[)/.test(markdown) }));
  }

  const start = (job: Promise<void>): true => (task.run(() => waitFor(job)), true);
  const handlers: Handlers = {
    onKeyDown({ key, ctrlKey, metaKey, altKey, shiftKey }) {
      const tool =
        (ctrlKey || metaKey) && !altKey && !shiftKey ? tools.find((each) => each.key === key) : undefined;
      return Boolean(tool && box.current?.apply(tool.command));
    },
    onTransfer(data) {
      const [html = "", plain = ""] = [data?.getData("text/html"), data?.getData("text/plain").trim()];
      // Word adds a picture of the copied text, so a file counts only if there is no text beside it.
      if (isPage && data?.files.length && !(html && plain)) return start(attach([...data.files]));
      // An address that is pasted over some words makes them a link.
      const linkWords: Parameters<TextBox["apply"]>[0] = (selected) => {
        const words = selected.text.slice(selected.from, selected.to);
        return /^[^\n[\]]+$/.test(words) && !words.includes("://")
          ? insertText(`[${words}](${plain})`)(selected)
          : undefined;
      };
      if (isWebAddress(plain) && !/\s/.test(plain)) return box.current?.apply(linkWords) ?? false;
      return STRUCTURE.test(html) && start(pasteDocument(html));
    },
  };

  function loadPicture(target: string): Promise<string | undefined> {
    const file = resolveNamed(folder, decodeLink(target)) ?? "";
    return getFileAddress(editor.store, file, PICTURE_SIDE, work.files[file]);
  }

  const shared = { ...handlers, input, value, onChange, box };
  return (
    <div className="markdown">
      <div className="tools" role="group" aria-label="Formatting">
        {tools.map(({ label, icon, command }) => (
          <button
            key={label}
            type="button"
            className={`plain icon ${icon}`}
            title={label}
            aria-label={label}
            // The text keeps the focus, so that a phone's keyboard stays open.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => box.current?.apply(command)}
          />
        ))}
        {isPage && (
          <FilePicker
            multiple
            label={task.isBusy ? "Preparing…" : "Picture or file…"}
            onFiles={(files) => start(attach(files))}
          />
        )}
      </div>
      {isPage ? (
        <Suspense fallback={<div className="surface" role="status" aria-label="Opening the text" />}>
          <Surface {...shared} label={field.label} loadPicture={loadPicture} />
        </Suspense>
      ) : (
        <PlainBox {...shared} />
      )}
      {leftOut > 0 && (
        <p className="remark" role="status">
          {count(leftOut, "picture")} did not come along.{" "}
          {isPage ? "Copy each picture by itself, and paste it here." : "This text cannot hold pictures."}
        </p>
      )}
      {task.failure}
    </div>
  );
}
