import { type ReactElement, useEffect, useRef, useSyncExternalStore } from "react";
import type { Question } from "../merge/questions";
import { Signal } from "../signal";

interface Open {
  question: Question;
  settle(answer: string | undefined): void;
}

const waiting: Open[] = [];
const changed = new Signal();

/** Puts a question in a dialog. Cancelling it gives no answer. */
export const askInDialog = (question: Question): Promise<string | undefined> =>
  new Promise((resolve) => {
    waiting.push({
      question,
      settle(answer) {
        waiting.shift();
        changed.send();
        resolve(answer);
      },
    });
    changed.send();
  });

export const confirmed = async (heading: string, text: string, yes: string): Promise<boolean> =>
  (await askInDialog({ place: [heading], text, options: { yes } })) === "yes";

function Dialog({ question: { place, text, options }, settle }: Open): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const answers = Object.entries(options);
  const close = (answer?: string): void => dialog.current?.close(answer);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="question-heading"
      aria-describedby="question-text"
      onClose={({ currentTarget }) => settle(currentTarget.returnValue || undefined)}
    >
      {/* The heading takes the focus, so that a second Enter does not answer a question unread. */}
      <h2 id="question-heading" dir="auto" tabIndex={-1}>
        {place.join(" › ") || "Which one?"}
      </h2>
      <p id="question-text">{text}</p>
      <div className={answers.length > 1 ? "answers" : "row"}>
        {answers.map(([answer, label]) => (
          <button
            key={answer}
            type="button"
            dir="auto"
            className={answers.length > 1 ? "" : "primary"}
            onClick={() => close(answer)}
          >
            {label}
          </button>
        ))}
        <button type="button" className="plain" onClick={() => close()}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}

export function Questions(): ReactElement | null {
  const version = useSyncExternalStore(changed.subscribe, changed.version);
  return waiting[0] ? <Dialog key={version} {...waiting[0]} /> : null;
}
