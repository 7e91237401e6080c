import { deviceZone, isKnownZone } from "../lib/zones";
import { useBrowserValue } from "./use-browser-value";

const STORAGE_KEY = "time-zone";

const listeners = new Set<() => void>();
let zone: string | undefined;

function storedZone(): string | undefined {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored && isKnownZone(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

export function chooseZone(chosen: string): void {
  zone = chosen;
  listeners.forEach((listener) => listener());
  try {
    // The device's own zone is not stored, so that it goes on following a visitor who travels.
    if (chosen === deviceZone()) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, chosen);
  } catch {
    // Storage is blocked: the choice holds until the page is closed.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The zone that the visitor chose, else their device's. Undefined until hydration. */
export function useVisitorZone(): string | undefined {
  return useBrowserValue(subscribe, () => (zone ??= storedZone() ?? deviceZone()));
}
