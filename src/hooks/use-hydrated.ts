import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False in the built HTML and while React takes it over; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
