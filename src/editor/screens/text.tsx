import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { type Edit, removeFiles } from "../../changes/edits";
import { pageAddress } from "../addresses";
import { useDraft } from "../drafts/use-draft";
import { useTrial } from "../preview/use-trial";
import { isText } from "../../changes/store";
import type { ShownProblem } from "../problems/shown-problems";
import { saveAndTell, showFailure } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { ProblemLinks } from "../problems/problem-links";
import { askToConfirm } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { Workbench } from "../shell/workbench";

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, Math.max(line - 1, 0)).reduce((length, each) => length + each.length + 1, 0);
  // The browser scrolls to the caret as the box takes the focus.
  area.setSelectionRange(start, start);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** A file as text, for a mistake that no form can show: a missing quote, or a field with a wrong name. */
export function TextPage({ editor, place }: ScreenProps): ReactElement {
  const { store, drafts, year } = editor;
  const { file = "", line } = place.query;
  const box = useRef<HTMLTextAreaElement>(null);
  const task = useTask();
  const inFile = store.text(file);
  const draft = useDraft(drafts, {
    key: `text ${file}`,
    address: pageAddress("text", year, { file }),
    initial: useMemo(() => ({ base: inFile, wanted: inFile }), [inFile]),
    getLabel: () => file,
    isChanged: ({ base, wanted }) => base !== wanted,
  });
  const { work } = draft;
  const plan = useCallback(
    (): Edit[] => (work.base === work.wanted ? [] : [{ kind: "text", file, ...work }]),
    [file, work],
  );
  const trial = useTrial(store, plan);
  const [problems, setProblems] = useState<ShownProblem[]>([]);

  useEffect(() => void (box.current && selectLine(box.current, Number(line ?? 0))), [line]);
  useEffect(() => {
    store.check(trial?.changes).then(({ problems: all }) => {
      const own = all.filter((problem) => problem.file === file);
      setProblems(
        own.map(({ line: at = 1, message, fix }) => ({
          place: `Line ${at}`,
          message,
          fix,
          address: pageAddress("text", year, { file, line: String(at) }),
        })),
      );
    }, showFailure);
  }, [store, year, file, trial]);

  async function save(): Promise<void> {
    await saveAndTell(store, { message: `Changed ${file} as text`, plan });
    draft.discard(work);
  }

  async function remove(): Promise<void> {
    if (!(await askToConfirm(`Remove ${file}`, "History can bring it back.", "Remove"))) return;
    const edits = removeFiles(store, [file]);
    await saveAndTell(store, { message: `Removed ${file}`, plan: () => edits, isRemoval: true });
    draft.discard();
  }

  if (!isText(file))
    return (
      <Page title={file}>
        <p>This file is not a text.</p>
      </Page>
    );
  return (
    <Workbench
      isWide
      editor={editor}
      title={file}
      back={{ label: "Files", address: pageAddress("files", year) }}
      actions={
        <button
          type="button"
          className="danger"
          disabled={inFile === undefined || task.isBusy}
          onClick={() => task.run(remove)}
        >
          Remove the file
        </button>
      }
      draft={draft}
      trial={trial}
      isBusy={task.isBusy}
      onSave={() => task.run(save)}
    >
      <textarea
        ref={box}
        className="source"
        aria-label="The file's text"
        spellCheck={false}
        value={work.wanted ?? ""}
        onChange={({ target }) => draft.update(({ base }) => ({ base, wanted: target.value }))}
      />
      <ProblemLinks problems={problems} />
    </Workbench>
  );
}
