import { useBrowserValue } from "./use-browser-value";

/** What the browser refused to store. It holds until the page is left. */
const unsaved = new Map<string, string>();

/** Other tabs send this event when they store something; this tab sends it to itself. */
const CHANGE = "storage";

export function readStored(key: string): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function store(key: string, text: string): void {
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
  // A page in the back-forward cache hears no storage events, so it looks again when it is shown.
  const events = [CHANGE, "pageshow"];
  for (const name of events) addEventListener(name, onChange);
  return () => events.forEach((name) => removeEventListener(name, onChange));
}

/** A text kept in the browser, "" where there is none, in step with other tabs. Undefined until hydration. */
export const useStored = (key: string): string | undefined =>
  useBrowserValue(subscribe, () => readStored(key));
