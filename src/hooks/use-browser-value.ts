import { useDeferredValue, useEffect, useSyncExternalStore } from "react";

export const neverChanges = (): (() => void) => () => undefined;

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

/** Marks <html> once those values are on the page. The tests and the benchmark wait for it. */
export function useHydratedMark(): void {
  const hydrated = useBrowserValue(neverChanges, () => true);
  useEffect(() => {
    if (hydrated) document.documentElement.dataset.hydrated = "";
  }, [hydrated]);
}
