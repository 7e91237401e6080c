import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";

export function CancelledBadge({ className = "" }: { className?: string }): ReactElement {
  return <span className={`session-mark is-cancelled ${className}`}>{useWords()("session.cancelled")}</span>;
}
