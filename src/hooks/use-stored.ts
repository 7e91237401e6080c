import { useBrowserValue } from "./use-browser-value";

/** Values that localStorage refused to save. They are kept in memory until the visitor leaves the page. */
const unsaved = new Map<string, string>();

/** The browser fires this event only in other tabs, so this tab dispatches it to itself. */
const CHANGE = "storage";

export function readStored(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function writeStored(key: string, text: string): void {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  dispatchEvent(new Event(CHANGE));
}

export const isStorageRefused = (): boolean => unsaved.size > 0;

function subscribe(onChange: () => void): () => void {
  // A page in the back/forward cache gets no storage events, so it reads the value again on "pageshow".
  const events = [CHANGE, "pageshow"];
  for (const name of events) addEventListener(name, onChange);
  return () => events.forEach((name) => removeEventListener(name, onChange));
}

/**
 * Reads a localStorage value, or "" if there is none, and follows changes from other tabs. It is undefined until
 * hydration.
 */
export const useStored = (key: string): string | undefined =>
  useBrowserValue(subscribe, () => readStored(key));
