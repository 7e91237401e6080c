import { useSyncExternalStore } from "react";
import { reasonOf } from "../../content/wording";
import type { ContentStore } from "../save/content-store";
import type { ShownProblem } from "../save/shown-problems";
import { save, type SaveRequest } from "../save/save";
import { SaveError } from "../save/save-error";
import { StorageError } from "../storage/repository";

/** What the editor is told of the last save. */
export interface Notice {
  tone: "saved" | "warning" | "refused";
  heading: string;
  problems: readonly ShownProblem[];
  /** What was thrown, for a save that failed. */
  error?: unknown;
}

let current: Notice | undefined;
const listeners = new Set<() => void>();

export function showNotice(notice: Notice | undefined): void {
  current = notice;
  for (const listener of listeners) listener();
}

export function showFailure(error: unknown): void {
  const { heading, problems } =
    error instanceof SaveError ? error : { heading: reasonOf(error), problems: [] };
  showNotice({ tone: "refused", heading, problems, error });
}

/** Saves, and shows the outcome beside the form. It rejects as `save` does. */
export async function saveAndTell(store: ContentStore, request: SaveRequest): Promise<void> {
  forgetNotice("saved");
  const { errors, warnings } = await save(store, request).catch((error: unknown) => {
    showFailure(error);
    throw error;
  });
  if (errors.length > 0)
    showNotice({
      tone: "warning",
      heading: "Saved, but the site cannot be published until this is mended:",
      problems: errors,
    });
  else if (warnings.length > 0)
    showNotice({ tone: "warning", heading: "Saved. Have a look at this:", problems: warnings });
  else showNotice({ tone: "saved", heading: "Saved.", problems: [] });
}

export function forgetNotice(tone: Notice["tone"]): void {
  if (current?.tone === tone) showNotice(undefined);
}

export const wasShown = (error: unknown): boolean => current?.error === error;

export const needsToken = (error: unknown): boolean => error instanceof StorageError && error.needsToken;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useNotice = (): Notice | undefined => useSyncExternalStore(subscribe, () => current);
