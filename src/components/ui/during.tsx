import type { ElementType, HTMLAttributes, ReactElement } from "react";
import { useClock } from "../../hooks/use-clock";
import { isDuring, type Period } from "../../lib/time/period";

interface Props extends Period, HTMLAttributes<HTMLElement> {
  /** The element to render. By default it is a wrapper with `display: contents`, which does not affect the layout. */
  as?: ElementType;
  /** For visitors without JavaScript, shows the content even before `from`. */
  early?: boolean;
}

/**
 * Shows its children only between two moments, by the visitor's clock. The built HTML always contains them, and
 * src/inline/first-paint.ts hides them before the first paint, so nothing moves at hydration. Without JavaScript,
 * the time of the build decides. @worksWithoutReact The inline script keeps following the clock.
 */
export function During({ from, until, as, early, ...props }: Props): ReactElement | null {
  const shown = useClock((now) => isDuring({ from, until }, now));
  if (shown === false) return null;
  const Element = as ?? "span";
  const marks = !shown && { "data-from": from, "data-until": until, "data-early": early ? "" : undefined };
  return <Element className={as ? undefined : "contents"} {...marks} {...props} />;
}
