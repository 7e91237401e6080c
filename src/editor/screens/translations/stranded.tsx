import { type ReactElement, useMemo } from "react";
import { findSuccessors } from "../../../import/translations/list";
import type { Translatable } from "../../../import/translations/translatable";
import { MarkedText } from "../../shell/questions";
import type { Typed } from "./work";

interface Props {
  stranded: readonly [key: string, typed: Typed][];
  items: readonly Translatable[];
  isTypedIn(item: Translatable): boolean;
  onUse(item: Translatable, translation: string): void;
  onDrop(key: string): void;
}

/** Unsaved translations whose originals are no longer on the site, each with the text that has taken its place. */
export function Stranded({ stranded, items, isTypedIn, onUse, onDrop }: Props): ReactElement {
  // The list is made anew for each key that is pressed, and the search need not run again for that.
  const originals = JSON.stringify(stranded.map(([, { original }]) => original));
  const successors = useMemo(
    () => findSuccessors(items, JSON.parse(originals) as string[]),
    [items, originals],
  );
  return (
    <section className="callout" aria-label="No longer on the site">
      <strong>These originals have changed since they were translated.</strong>
      {stranded.map(([key, { original, wanted }]) => {
        const item = successors.get(original);
        const now = item?.original ?? original;
        function use(successor: Translatable): void {
          onUse(successor, wanted);
          onDrop(key);
        }
        return (
          <div key={key}>
            <div className="comparison">
              <div>
                <strong>It was</strong>
                <MarkedText text={original} other={now} />
              </div>
              {item && (
                <div>
                  <strong>It is now</strong>
                  <MarkedText text={now} other={original} />
                </div>
              )}
              <div>
                <strong>The translation</strong>
                <p dir="auto">{wanted}</p>
              </div>
            </div>
            <div className="row">
              {item && !isTypedIn(item) && (
                <button type="button" onClick={() => use(item)}>
                  Use it for the new text
                </button>
              )}
              <button type="button" onClick={() => onDrop(key)}>
                Discard this one
              </button>
            </div>
          </div>
        );
      })}
    </section>
  );
}
