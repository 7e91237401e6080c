import type { ReactElement } from "react";

export function CancelledBadge({ className }: { className: string }): ReactElement {
  return (
    <span
      className={`badge bg-alert text-white print:border print:bg-transparent print:text-alert ${className}`}
    >
      Cancelled
    </span>
  );
}
