import { useDeferredValue, useEffect, useSyncExternalStore } from "react";

export const subscribeToNothing = (): (() => void) => () => undefined;

/**
 * Reads a value that only the browser knows. It is undefined in the build and during hydration. Its arrival
 * re-renders much of the page, so that update is deferred, and a slow phone keeps responding to taps.
 */
export function useBrowserValue<T>(
  subscribe: (onChange: () => void) => () => void,
  read: () => T,
): T | undefined {
  const value = useSyncExternalStore<T | undefined>(subscribe, read, () => undefined);
  return useDeferredValue(value !== undefined) ? value : undefined;
}

/**
 * Sets <html data-hydrated> once the browser's values are rendered, and replays a click that
 * src/inline/first-paint.ts caught before hydration.
 */
export function useHydratedMark(): void {
  const hydrated = useBrowserValue(subscribeToNothing, () => true);
  useEffect(() => {
    if (!hydrated) return;
    document.documentElement.dataset.hydrated = "";
    const tapped = document.querySelector<HTMLElement>("[data-needs-react][aria-busy]");
    tapped?.removeAttribute("aria-busy");
    // Before hydration a star button always looks unpressed. If the talk turns out to be starred already, replaying
    // the click would wrongly unstar it.
    if (tapped?.getAttribute("aria-pressed") !== "true") tapped?.click();
  }, [hydrated]);
}
