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

/** Sets parameters in the URL's query string and removes the empty ones, without adding a history entry. */
export function changeQuery(values: Record<string, string>, state: object = {}): void {
  const address = new URL(location.href);
  for (const [key, value] of Object.entries(values)) {
    if (value) address.searchParams.set(key, value);
    else address.searchParams.delete(key);
  }
  updateHistoryState(state, address.href);
  listeners.forEach((listener) => listener());
}

/** Returns the URL's query string, which is undefined until hydration. */
export const useQuery = (): string | undefined => useBrowserValue(subscribe, () => location.search);
