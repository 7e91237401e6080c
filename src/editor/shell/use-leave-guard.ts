import { useEffect } from "react";

/** Has the browser ask before the page is left, while there is work that would be lost. */
export function useLeaveGuard(hasWork: boolean): void {
  useEffect(() => {
    const guard = (event: Event): void => event.preventDefault();
    if (hasWork) addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, [hasWork]);
}
