import { useEffect } from "react";

/** Has the browser ask before the tab is closed or reloaded, while that would lose work. */
export function useLeaveGuard(hasWork: () => boolean): void {
  useEffect(() => {
    const guard = (event: Event): void => void (hasWork() && event.preventDefault());
    addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, [hasWork]);
}
