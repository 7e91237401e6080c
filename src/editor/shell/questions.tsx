import { diffComm } from "node-diff3";
import { type ReactElement, useEffect, useRef, useSyncExternalStore } from "react";
import type { Question } from "../../changes/questions";
import { Signal } from "../../lib/util/signal";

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

export const askToConfirm = async (heading: string, text: string, yes: string): Promise<boolean> =>
  (await askInDialog({ place: [heading], text, options: { yes } })) === "yes";

/** Two versions side by side, each with the words that differ from the other marked. */
export function Comparison({
  headings,
  texts,
}: Record<"headings" | "texts", [string, string]>): ReactElement {
  return (
    <div className="comparison">
      {([0, 1] as const).map((side) => (
        <div key={side}>
          <strong>{headings[side]}</strong>
          <MarkedText text={texts[side]} other={texts[1 - side] ?? ""} />
        </div>
      ))}
    </div>
  );
}

/** A text with the words that `other` lacks marked. */
export function MarkedText({ text, other }: { text: string; other: string }): ReactElement {
  if (!text) return <p className="quiet">Nothing</p>;
  const split = (whole: string): string[] => whole.match(/\s+|\S+\s*/g) ?? [];
  return (
    <p dir="auto">
      {text === other
        ? text
        : diffComm(split(text), split(other)).map(({ common, buffer1 }, at) =>
            common ? common.join("") : <mark key={at}>{buffer1.join("")}</mark>,
          )}
    </p>
  );
}

function Dialog({ question: { place, text, options, clash, change, author }, settle }: Open): ReactElement {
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
      {clash && (
        <Comparison
          headings={["Yours", author ? `Theirs, by ${author}` : "Theirs"]}
          texts={[clash.wanted, clash.present]}
        />
      )}
      {change && <Comparison headings={["Before", "Now"]} texts={change} />}
      <div className={answers.length > 1 && !clash ? "answers" : "row"}>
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
