import { useSyncExternalStore } from "react";
import { getErrorMessage } from "../../content/wording";
import type { ContentStore } from "../../changes/store";
import { isError } from "../../content/problem";
import { type ShownProblem, shownProblems } from "../save/shown-problems";
import { RefusedError, save, type Saved, type SaveRequest } from "../../changes/save";
import { SaveError } from "../save/save-error";
import { Signal } from "../../lib/util/signal";
import { StorageError } from "../../changes/repository";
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
    error instanceof SaveError ? error : { heading: getErrorMessage(error), problems: [] };
  showNotice({ tone: "refused", heading, problems, error });
}

/** Words a refusal for the editor, with a link to each form concerned. */
function explainRefusal({ message, outcome }: RefusedError, isRemoval: boolean | undefined): SaveError {
  const problems = shownProblems(outcome.blocking, outcome.folder);
  if (!isRemoval) return new SaveError(message, problems);
  const uses = problems.map((problem) => ({
    ...problem,
    message: `After the removal: ${problem.message}`,
    fix: "",
  }));
  return new SaveError("It is still in use. Change these first, and then remove it.", uses);
}

export const saveFromEditor = (store: ContentStore, request: SaveRequest): Promise<Saved> =>
  save(store, request).catch((error: unknown) => {
    throw error instanceof RefusedError ? explainRefusal(error, request.isRemoval) : error;
  });

/** Saves, and shows the outcome beside the form, with the `formWarnings` of the form itself. It rejects as `save` does. */
export async function saveAndTell(
  store: ContentStore,
  request: SaveRequest,
  formWarnings: readonly ShownProblem[] = [],
): Promise<void> {
  showNotice(undefined);
  const { result, added, folder, subject } = await saveFromEditor(store, {
    answer: askInDialog,
    ...request,
  }).catch((error: unknown) => {
    showFailure(error);
    throw error;
  });
  const errors = shownProblems(result.problems.filter(isError), folder);
  const warnings = [
    ...formWarnings,
    ...shownProblems(
      added.filter((problem) => !isError(problem)),
      folder,
    ),
  ];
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
