import { type ReactElement, useState } from "react";
import type { ContentStore } from "../../changes/store";
import type { Problem } from "../../content/problem";
import { saveAndTell } from "../shell/notice";
import { useTask } from "../shell/use-task";
import { findOffer } from "./remedies";
import type { ShownProblem } from "./shown-problems";

const AT_FIRST = 8;

function RemedyButton({ store, problem }: { store: ContentStore; problem: Problem }): ReactElement | null {
  const task = useTask();
  const [offer] = useState(() => findOffer([problem], store.folder()));
  if (!offer) return null;
  const apply = (): Promise<void> => saveAndTell(store, { message: offer.message, plan: () => offer.edits });
  return (
    <button type="button" className="remedy" disabled={task.isBusy} onClick={() => task.run(apply)}>
      {offer.button}
    </button>
  );
}

interface Props {
  problems: readonly ShownProblem[];
  /** Given where the problems are in the saved content, so that a remedy can be saved with one press. */
  store?: ContentStore;
}

export function ProblemLinks({ problems, store }: Props): ReactElement {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <ul className="problems">
        {problems.slice(0, shown).map(({ place, message, fix, address, source }, at) => (
          <li key={`${at} ${place} ${message}`}>
            <strong dir="auto">{address ? <a href={address}>{place}</a> : place}</strong>{" "}
            <span dir="auto">{message}</span> <span className="quiet">{fix}</span>{" "}
            {store && source?.remedies[0] && <RemedyButton store={store} problem={source} />}
          </li>
        ))}
      </ul>
      {problems.length > shown && (
        <button type="button" onClick={() => setShown(shown + 100)}>
          Show more ({problems.length - shown} left)
        </button>
      )}
    </>
  );
}
