import type { ReactElement } from "react";

interface Props {
  /** The note shows if any of these entries is a placeholder, marked with `sample`. */
  entries: readonly { sample: boolean | null }[];
  children: string;
  className?: string;
}

export function PlaceholderNote({ entries, children, className = "text-muted" }: Props): ReactElement | null {
  return entries.some(({ sample }) => sample) ? (
    <p className={`mt-6 text-sm ${className}`}>{children}</p>
  ) : null;
}
