import { type ReactElement, useState } from "react";
import type { ShownProblem } from "../save/shown-problems";

const AT_FIRST = 8;

/** The new tab is the editor itself, and needs its opener to stay signed in. */
export const IN_NEW_TAB = { target: "_blank", rel: "opener" };

/** From a form that is not saved yet, `inNewTab` keeps the form. */
export function ProblemLinks({
  problems,
  inNewTab,
}: {
  problems: readonly ShownProblem[];
  inNewTab?: boolean;
}): ReactElement {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <ul className="problems">
        {problems.slice(0, shown).map(({ place, message, fix, address }, at) => (
          <li key={at}>
            <strong dir="auto">
              {address ? (
                <a href={address} {...(inNewTab && IN_NEW_TAB)}>
                  {place}
                </a>
              ) : (
                place
              )}
            </strong>{" "}
            <span dir="auto">{message}</span> <span className="quiet">{fix}</span>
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
