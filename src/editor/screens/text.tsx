import { type ReactElement, useEffect, useRef, useState } from "react";
import type { FileChange } from "../../content/folder";
import { parameter } from "../addresses";
import type { Editor } from "../editor";
import { isText } from "../save/content-store";
import { saveAndTell } from "../shell/notice";
import { useTask } from "../shell/use-task";

/** A file as text, for a mistake that no form can show: a missing quote, or a field with a wrong name. */
export function TextPage({ editor: { store } }: { editor: Editor }): ReactElement {
  const file = parameter("file") ?? "";
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const [opened, setOpened] = useState(() => store.text(file));
  const [text, setText] = useState(opened ?? "");
  const isChanged = text !== (opened ?? "");

  useEffect(() => {
    const area = box.current;
    if (!area) return;
    const lines = area.value.split("\n");
    const above = lines.slice(0, Number(parameter("line") ?? 1) - 1);
    const start = above.reduce((length, line) => length + line.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[above.length]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * above.length) / lines.length - area.clientHeight / 2;
  }, []);

  useEffect(() => {
    const guard = (event: Event): void => event.preventDefault();
    if (isChanged) addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, [isChanged]);

  async function save(edited: string | undefined): Promise<void> {
    function plan(): FileChange[] {
      if (store.text(file) === edited) return [];
      if (store.text(file) !== opened)
        throw new Error(
          "Someone else changed this file while you had it open. Copy your change, reload the page, and make it again.",
        );
      return [edited === undefined ? { file, data: null } : store.rewrite(file, edited)];
    }
    await saveAndTell(store, { message: `${edited === undefined ? "Remove" : "Change"} ${file}`, plan });
    setOpened(edited);
    setText(edited ?? "");
  }

  return (
    <main className="own page">
      <h1>{file}</h1>
      {isText(file) && (
        <>
          <textarea
            ref={box}
            className="source"
            aria-label="The file's text"
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <div className="row">
            <button
              type="button"
              className="primary"
              disabled={!isChanged || task.isBusy}
              onClick={() => task.run(() => save(text))}
            >
              Save
            </button>
            <button
              type="button"
              disabled={opened === undefined || task.isBusy}
              onClick={() => confirm(`Remove ${file}?`) && task.run(() => save(undefined))}
            >
              Remove the file
            </button>
          </div>
        </>
      )}
    </main>
  );
}
