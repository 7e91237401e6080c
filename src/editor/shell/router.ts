import { useSyncExternalStore } from "react";
import { Signal } from "../../lib/util/signal";
import { showNotice } from "./notice";

const moved = new Signal();

/** Shows another page of the editor. The document stays, and with it the content and the token. */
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
