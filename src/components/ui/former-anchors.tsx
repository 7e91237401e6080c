import type { ReactElement } from "react";

interface Props {
  entry: { id: string; formerIds: readonly string[] };
  toAnchor: (id: string) => string;
}

/** Empty targets at the start of an entry, so that a link such as #date-old-id still scrolls to it. */
export function FormerAnchors({ entry: { id, formerIds }, toAnchor }: Props): ReactElement {
  const anchors = new Set(formerIds.map(toAnchor));
  anchors.delete(toAnchor(id));
  return (
    <>
      {[...anchors].map((anchor) => (
        <span key={anchor} id={anchor} />
      ))}
    </>
  );
}
