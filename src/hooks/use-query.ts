import { updateHistoryState } from "../lib/browser/scroll-position";
import { useBrowserValue } from "./use-browser-value";

const listeners = new Set<() => void>();

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  addEventListener("popstate", onChange);
  return () => {
    listeners.delete(onChange);
    removeEventListener("popstate", onChange);
  };
}

/** Sets values in the address's query, and takes out the empty ones. It adds no step to the history. */
export function changeQuery(values: Record<string, string>, state: object = {}): void {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries(values)) {
    if (value) address.searchParams.set(key, value);
    else address.searchParams.delete(key);
  }
  updateHistoryState(state, address.href);
  listeners.forEach((listener) => listener());
}

/** The address's query. Undefined until hydration. */
export const useQuery = (): string | undefined => useBrowserValue(subscribe, () => location.search);
