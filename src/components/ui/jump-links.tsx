import type { ReactElement } from "react";

interface Props {
  label: string;
  /** The text that opens a long list of links. It defaults to `label`. */
  summary?: string;
  targets: readonly { id: string; heading: string }[];
}

/** More buttons than this would push the page's content off a phone's first screen. */
const MOST_BUTTONS = 8;

/** Links to a page's sections. Nothing is shown for fewer than two, and many are folded into a list. */
export function JumpLinks({ label, summary = label, targets }: Props): ReactElement | null {
  if (targets.length < 2) return null;
  const isFolded = targets.length > MOST_BUTTONS;
  const links = targets.map(({ id, heading }) => (
    <a
      key={id}
      href={`#${id}`}
      dir="auto"
      className={isFolded ? "link block py-2.5" : "button button-outline in-[.band]:bg-ground"}
    >
      {heading}
    </a>
  ));
  return (
    <nav aria-label={label} className={isFolded ? "mt-4 print:hidden" : "mt-7 flex flex-wrap gap-2"}>
      {isFolded ? (
        <details>
          <summary className="w-fit cursor-pointer py-2.5 font-semibold">{summary}</summary>
          <div className="columns-3xs">{links}</div>
        </details>
      ) : (
        links
      )}
    </nav>
  );
}
