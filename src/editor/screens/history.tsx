import { type ReactElement, useEffect, useState } from "react";
import { getErrorMessage } from "../../content/wording";
import { HISTORY_LENGTH, type PastChange } from "../../lib/editor";
import type { Difference } from "../../changes/differences";
import type { Repository } from "../../changes/repository";
import { identify } from "../../content/read/json-file";
import { nameFile } from "../../changes/languages";
import type { Editor } from "../editor";
import { planUndo } from "../../changes/undo";
import { saveAndTell } from "../shell/notice";
import { Page, type ScreenProps } from "../shell/page";
import { askToConfirm, Comparison } from "../shell/questions";
import { useTask } from "../shell/use-task";
import { formatWhen } from "../shell/when";

/** This much of a line of history is sure to survive when an undo quotes it and is cut short. */
const COMPARED_LENGTH = 90;
const MOST_DIFFERENCES = 30;

/** Matches the line of history of an undo, which may name the start of its target's id. */
const UNDO_LINE = /^Undid(?: change ([\da-f]+))?: (.*)/;

/** The changes that a later undo has taken back. An undo that was undone itself takes nothing back. */
export function findUndone(newestFirst: readonly PastChange[]): Set<PastChange> {
  const undone = new Set<PastChange>();
  newestFirst.forEach((change, at) => {
    const [, id = "", named] = UNDO_LINE.exec(change.message) ?? [];
    if (undone.has(change) || named === undefined) return;
    // A long line of history is cut short, so only its beginning is compared.
    const target = newestFirst
      .slice(at + 1)
      .find((older) => !undone.has(older) && older.id.startsWith(id) && older.message.startsWith(named));
    if (target) undone.add(target);
  });
  return undone;
}

/** The line of history for an undo. It names the change's id where another change reads alike, as two imports do. */
export function describeUndo(change: PastChange, all: readonly PastChange[]): string {
  const start = change.message.slice(0, COMPARED_LENGTH);
  const hasTwin = all.some(({ id, message }) => id !== change.id && message.startsWith(start));
  return `Undid${hasTwin ? ` change ${change.id.slice(0, 7)}` : ""}: ${change.message}`;
}

/** What one change did. The old versions are fetched only when this is opened. */
function Differences({ repository, change }: { repository: Repository; change: PastChange }): ReactElement {
  const [found, setFound] = useState<Difference[]>();
  const task = useTask();
  async function load(): Promise<void> {
    const { listDifferences } = await import("../../changes/differences");
    // What an import remembers for the next time is no part of the site.
    setFound(
      (await listDifferences(repository, change)).filter(
        ({ file }) => !file.endsWith(".json") || identify(file),
      ),
    );
  }
  return (
    <details className="differences" onToggle={() => found || task.run(load)}>
      <summary>What changed</summary>
      {task.isBusy && <p className="quiet">Looking…</p>}
      {task.failure}
      {found?.slice(0, MOST_DIFFERENCES).map(({ file, place, before, after }, at) => (
        <div key={at}>
          <span className="quiet" dir="auto">
            {[nameFile(file), ...place].join(" › ")}
          </span>
          <Comparison headings={["Before", "After"]} texts={[before, after]} />
        </div>
      ))}
      {found && found.length > MOST_DIFFERENCES && (
        <p className="quiet">And {found.length - MOST_DIFFERENCES} more.</p>
      )}
    </details>
  );
}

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
    const message = describeUndo(change, known.changes ?? []);
    await saveAndTell(store, { message, plan: await planUndo(store, change) });
  }

  const { changes, reason } = known;
  if (!changes?.length)
    return <p className="quiet">{reason ?? (changes ? "Nothing has been saved here yet." : "Looking…")}</p>;
  const undone = findUndone(changes);
  return (
    <>
      {task.failure}
      <ol className="lines">
        {changes.slice(0, most).map((change) => (
          <li key={change.id} className={`row ${undone.has(change) ? "undone" : ""}`}>
            <span className="wide">
              <strong dir="auto">{change.message}</strong>
              <span className="quiet">
                {change.author}, {formatWhen(change.at)}
              </span>
            </span>
            {undone.has(change) ? (
              <em className="tag">Undone</em>
            ) : (
              <button
                type="button"
                aria-disabled={task.isBusy}
                aria-label={`Undo: ${change.message}`}
                onClick={() => task.isBusy || task.run(() => undo(change))}
              >
                Undo
              </button>
            )}
            {most === HISTORY_LENGTH && <Differences repository={store.repository} change={change} />}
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
        The last {HISTORY_LENGTH} changes{editor.api ? "" : " that were saved on this computer"}, in all
        editions. Undoing one leaves the later ones alone.
      </p>
      <Changes editor={editor} most={HISTORY_LENGTH} />
    </Page>
  );
}
