import type { ElementType, HTMLAttributes, ReactElement } from "react";
import { useClock } from "../../hooks/use-clock";
import { isDuring, type Period } from "../../lib/time/period";

interface Props extends Period, HTMLAttributes<HTMLElement> {
  /** The element to render. Without one, the children stand as if nothing were around them. */
  as?: ElementType;
  /** Without script, show it before `from` too. */
  early?: boolean;
}

/**
 * Shows between two moments of the visitor's clock. The built HTML always holds it, and src/inline/first-paint.ts
 * hides it before the first paint, so nothing moves when React arrives. Without script the build's clock decides.
 */
export function During({ from, until, as, early, ...props }: Props): ReactElement | null {
  const shown = useClock((now) => isDuring({ from, until }, now));
  if (shown === false) return null;
  const Element = as ?? "span";
  const marks = !shown && { "data-from": from, "data-until": until, "data-early": early ? "" : undefined };
  return <Element className={as ? undefined : "contents"} {...marks} {...props} />;
}
