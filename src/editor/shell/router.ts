import { useEffect, useSyncExternalStore } from "react";
import { Signal } from "../../lib/util/signal";
import { showNotice } from "./notice";

/** Has the browser ask before the tab is closed or reloaded, while that would lose work. */
export function useLeaveGuard(hasWork: () => boolean): void {
  useEffect(() => {
    const guard = (event: Event): void => void (hasWork() && event.preventDefault());
    addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, [hasWork]);
}

const moved = new Signal();

/** Navigates to another page of the editor without a reload, so the loaded content and the token are kept. */
export function go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", address);
  moved.send();
}

export function followLinks(): void {
  addEventListener("popstate", () => {
    showNotice(undefined);
    moved.send();
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a[href^='?']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showNotice(undefined);
    go(link.getAttribute("href") ?? "");
  });
}

export const useAddress = (): string => useSyncExternalStore(moved.subscribe, () => location.href);
