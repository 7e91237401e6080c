import { useEffect, useRef } from "react";

/** After the router has changed the page, moves the focus to its content. */
export function useFocusOnNavigation(pathname: string): void {
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current === pathname) return;
    previous.current = pathname;
    // Waits for Gatsby's own effect, which puts the focus above the bar.
    queueMicrotask(() => document.getElementById("main")?.focus({ preventScroll: true }));
  }, [pathname]);
}
