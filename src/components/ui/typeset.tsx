import type { ReactElement } from "react";
import type { RichNode } from "../../lib/text/rich-text";

export function Formula({ mathml }: { mathml: string }): ReactElement {
  return <span className="formula" dangerouslySetInnerHTML={{ __html: mathml }} />;
}

/** Shows a title that may contain formulas. `nodes` is the title's `typeset` field, which is null if there are none. */
export function Typeset({
  text,
  nodes,
}: {
  text: string;
  nodes: readonly object[] | null | undefined;
}): ReactElement {
  const parts = (nodes as readonly RichNode[] | null)?.map((node, index) =>
    typeof node === "string" ? node : <Formula key={index} mathml={node.mathml ?? ""} />,
  );
  return <>{parts ?? text}</>;
}
