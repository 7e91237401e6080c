import { type RefObject, useEffect } from "react";

/** While `open`, calls `close` on Escape, and when a pointer or the focus lands outside `area`. */
export function useDismiss(
  open: boolean,
  area: RefObject<HTMLElement>,
  close: (byEscape: boolean) => void,
): void {
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const { signal } = listening;
    function onOutside({ target }: Event): void {
      if (!area.current?.contains(target as Node)) close(false);
    }
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(true), { signal });
    document.addEventListener("click", onOutside, { signal, capture: true });
    document.addEventListener("keyup", (event) => event.key === "Tab" && onOutside(event), { signal });
    return () => listening.abort();
  }, [open, area, close]);
}
