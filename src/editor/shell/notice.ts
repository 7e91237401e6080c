import { useSyncExternalStore } from "react";
import { reasonOf } from "../../content/wording";
import type { ContentStore } from "../save/content-store";
import type { ShownProblem } from "../save/shown-problems";
import { save, type SaveRequest } from "../save/save";
import { SaveError } from "../save/save-error";
import { Signal } from "../signal";
import { StorageError } from "../storage/repository";
import { askInDialog } from "./questions";

/** What the editor is told of the last save. */
export interface Notice {
  tone: "saved" | "warning" | "refused";
  heading: string;
  problems: readonly ShownProblem[];
  /** What was saved. A slow save may end while another form is open. */
  subject?: string;
  /** What was thrown, for a save that failed. */
  error?: unknown;
}

let current: Notice | undefined;
const changed = new Signal();

export function showNotice(notice: Notice | undefined): void {
  current = notice;
  changed.send();
}

export function showFailure(error: unknown): void {
  const { heading, problems } =
    error instanceof SaveError ? error : { heading: reasonOf(error), problems: [] };
  showNotice({ tone: "refused", heading, problems, error });
}

/** Saves, and shows the outcome beside the form. It rejects as `save` does. */
export async function saveAndTell(store: ContentStore, request: SaveRequest): Promise<void> {
  showNotice(undefined);
  const { errors, warnings, subject } = await save(store, { answer: askInDialog, ...request }).catch(
    (error: unknown) => {
      showFailure(error);
      throw error;
    },
  );
  const problems = errors.length > 0 ? errors : warnings;
  let heading = subject ? "Saved." : "Nothing had to change.";
  if (errors.length > 0) heading = "Saved, but the site cannot be published until this is mended:";
  else if (warnings.length > 0) heading = "Saved. Have a look at this:";
  showNotice({
    tone: problems.length > 0 ? "warning" : "saved",
    heading,
    problems,
    subject,
  });
}

export function forgetNotice(tone: Notice["tone"]): void {
  if (current?.tone === tone) showNotice(undefined);
}

export const wasShown = (error: unknown): boolean => current?.error === error;

export const needsToken = (error: unknown): boolean => error instanceof StorageError && error.needsToken;

export const useNotice = (): Notice | undefined => useSyncExternalStore(changed.subscribe, () => current);
