import { useDeferredValue, useEffect, useSyncExternalStore } from "react";

export const subscribeToNothing = (): (() => void) => () => undefined;

/**
 * A value that only the browser knows: undefined in the built HTML and while React takes it over. Its arrival
 * touches much of the page, so that is rendered in slices, and a slow phone goes on answering taps.
 */
export function useBrowserValue<T>(
  subscribe: (onChange: () => void) => () => void,
  read: () => T,
): T | undefined {
  const value = useSyncExternalStore<T | undefined>(subscribe, read, () => undefined);
  return useDeferredValue(value !== undefined) ? value : undefined;
}

/** Marks <html> once those values are on the page, and repeats a tap that src/inline/parts/early-taps.ts kept. */
export function useHydratedMark(): void {
  const hydrated = useBrowserValue(subscribeToNothing, () => true);
  useEffect(() => {
    if (!hydrated) return;
    document.documentElement.dataset.hydrated = "";
    const tapped = document.querySelector<HTMLElement>("[data-needs-react][aria-busy]");
    tapped?.removeAttribute("aria-busy");
    // The control looked unpressed when it was tapped, so the tap must not undo a star of an earlier visit.
    if (tapped?.getAttribute("aria-pressed") !== "true") tapped?.click();
  }, [hydrated]);
}
