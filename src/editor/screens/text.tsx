import { type ReactElement, useEffect, useRef, useState } from "react";
import type { FileChange } from "../../content/folder";
import { parameter } from "../addresses";
import type { Editor } from "../editor";
import { isText } from "../save/content-store";
import type { ShownProblem } from "../save/shown-problems";
import { saveAndTell, showFailure } from "../shell/notice";
import { ProblemLinks } from "../shell/problem-links";
import { useLeaveGuard } from "../shell/use-leave-guard";
import { useTask } from "../shell/use-task";

/** A file as text, for a mistake that no form can show: a missing quote, or a field with a wrong name. */
export function TextPage({ editor: { store } }: { editor: Editor }): ReactElement {
  const file = parameter("file") ?? "";
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const [opened, setOpened] = useState(() => store.text(file));
  const [text, setText] = useState(opened ?? "");
  const [problems, setProblems] = useState<ShownProblem[]>([]);
  const isChanged = text !== (opened ?? "");
  useLeaveGuard(isChanged);

  useEffect(() => {
    const area = box.current;
    if (!area) return;
    const line = Number(parameter("line") ?? 0);
    const lines = area.value.split("\n");
    const start = lines.slice(0, Math.max(line - 1, 0)).reduce((length, each) => length + each.length + 1, 0);
    // The browser scrolls to the caret as the box takes the focus.
    area.setSelectionRange(start, start);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }, []);

  useEffect(() => {
    store.check().then(({ problems: all }) => {
      const own = all.filter((problem) => problem.file === file);
      setProblems(own.map(({ line = 1, message, fix }) => ({ place: `Line ${line}`, message, fix })));
    }, showFailure);
  }, [store, file, opened]);

  async function save(edited: string | undefined): Promise<void> {
    function plan(): FileChange[] {
      if (store.text(file) === edited) return [];
      if (store.text(file) !== opened)
        throw new Error(
          "Someone else changed this file while you had it open. Copy your change, reload the page, and make it again.",
        );
      return [edited === undefined ? { file, data: null } : store.rewrite(file, edited)];
    }
    const isRemoval = edited === undefined;
    await saveAndTell(store, { message: `${isRemoval ? "Remove" : "Change"} ${file}`, plan, isRemoval });
    setOpened(edited);
    setText(edited ?? "");
  }

  return (
    <main className="own page">
      <h1>{file}</h1>
      {!isText(file) && <p>This file is not a text.</p>}
      {isText(file) && (
        <>
          <ProblemLinks problems={problems} />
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
