import { type ReactElement, useCallback, useEffect, useMemo, useRef, useState } from "react";
import type { FileChange } from "../../content/folder";
import { pageAddress } from "../addresses";
import { useDraft } from "../drafts/use-draft";
import { mergeLines } from "../merge/lines";
import { type Ask, keepsMine } from "../merge/questions";
import { useTrial } from "../preview/use-trial";
import { type ContentStore, isText } from "../save/content-store";
import type { ShownProblem } from "../save/shown-problems";
import { saveAndTell, showFailure } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { ProblemLinks } from "../shell/problem-links";
import { confirmed } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { Workbench } from "../shell/workbench";

function planText(store: ContentStore, file: string, shown: string, saved: string, ask: Ask): FileChange[] {
  const theirs = store.text(file) ?? "";
  if (saved === shown || saved === theirs) return [];
  const both = theirs === shown ? saved : mergeLines(shown, saved, theirs);
  return both !== undefined || keepsMine(ask, [file], saved, theirs)
    ? [store.rewrite(file, both ?? saved)]
    : [];
}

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
    initial: useMemo(() => ({ shown: inFile ?? "", saved: inFile ?? "" }), [inFile]),
    labelOf: () => file,
    isChanged: ({ shown, saved }) => shown !== saved,
  });
  const { work } = draft;
  const plan = useCallback(
    (ask: Ask) => planText(store, file, work.shown, work.saved, ask),
    [store, file, work],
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
    if (!(await confirmed(`Remove ${file}`, "History can bring it back.", "Remove"))) return;
    const removal = (): FileChange[] => (store.snapshot.files.has(file) ? [{ file, data: null }] : []);
    await saveAndTell(store, { message: `Removed ${file}`, plan: removal, isRemoval: true });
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
        value={work.saved}
        onChange={({ target }) => draft.update(({ shown }) => ({ shown, saved: target.value }))}
      />
      <ProblemLinks problems={problems} />
    </Workbench>
  );
}
