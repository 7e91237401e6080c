import { useSyncExternalStore } from "react";
import { neverChanges } from "./use-browser-value";

/** False in the built HTML and while React takes it over; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
