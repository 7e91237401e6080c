import { type ReactElement, useEffect, useState } from "react";
import { getErrorMessage } from "../../content/wording";
import { HISTORY_LENGTH, type PastChange } from "../../lib/editor";
import type { Editor } from "../editor";
import { planUndo } from "../../changes/undo";
import { saveAndTell } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { askToConfirm } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { formatWhen } from "../shell/when";

/** The latest changes, each of which can be taken back through the checks of any save. */
export function Changes({ editor: { store }, most }: { editor: Editor; most: number }): ReactElement {
  const [known, setKnown] = useState<{ changes?: PastChange[]; reason?: string }>({});
  const task = useTask();
  const { version } = store.snapshot;
  useEffect(() => {
    store.repository.history().then(
      (changes) => setKnown({ changes }),
      (error: unknown) => setKnown({ reason: getErrorMessage(error) }),
    );
  }, [store, version]);

  async function undo(change: PastChange): Promise<void> {
    if (!(await askToConfirm(change.message, "Undo this? What was changed later stays as it is.", "Undo")))
      return;
    await saveAndTell(store, { message: `Undid: ${change.message}`, plan: await planUndo(store, change) });
  }

  const { changes, reason } = known;
  if (!changes?.length)
    return <p className="quiet">{reason ?? (changes ? "Nothing has been saved here yet." : "Looking…")}</p>;
  return (
    <>
      {task.failure}
      <ol className="lines">
        {changes.slice(0, most).map((change) => (
          <li key={change.id}>
            <span className="wide">
              <strong dir="auto">{change.message}</strong>
              <span className="quiet">
                {change.author}, {formatWhen(change.at)}
              </span>
            </span>
            <button
              type="button"
              aria-disabled={task.isBusy}
              aria-label={`Undo: ${change.message}`}
              onClick={() => task.isBusy || task.run(() => undo(change))}
            >
              Undo
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

export function HistoryPage({ editor }: ScreenProps): ReactElement {
  return (
    <Page title="History">
      <p className="lead">
        The last {HISTORY_LENGTH} changes{editor.api ? "" : " that were saved in this editor"}, in all
        editions. Undoing one leaves the later ones alone.
      </p>
      <Changes editor={editor} most={HISTORY_LENGTH} />
    </Page>
  );
}
