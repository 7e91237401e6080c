import { type ReactElement, useState } from "react";
import type { ShownProblem } from "../save/shown-problems";

const AT_FIRST = 8;

export function ProblemLinks({ problems }: { problems: readonly ShownProblem[] }): ReactElement {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <>
      <ul className="problems">
        {problems.slice(0, shown).map(({ place, message, fix, address }, at) => (
          <li key={at}>
            <strong dir="auto">{address ? <a href={address}>{place}</a> : place}</strong>{" "}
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
