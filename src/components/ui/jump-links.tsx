import type { ReactElement } from "react";

interface Props {
  label: string;
  targets: readonly { id: string; heading: string }[];
}

/** Links from a page's header to its sections. Nothing is shown for fewer than two. */
export function JumpLinks({ label, targets }: Props): ReactElement | null {
  if (targets.length < 2) return null;
  return (
    <nav aria-label={label} className="mt-7 flex flex-wrap gap-2">
      {targets.map(({ id, heading }) => (
        <a key={id} href={`#${id}`} dir="auto" className="button button-outline bg-ground">
          {heading}
        </a>
      ))}
    </nav>
  );
}
