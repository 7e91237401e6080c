import { useSyncExternalStore } from "react";
import { getErrorMessage } from "../../content/wording";
import type { ContentStore } from "../../changes/store";
import { isError } from "../../content/problem";
import { type ShownProblem, showProblems } from "../problems/shown-problems";
import { RefusedError, save, type Saved, type SaveRequest } from "../../changes/save";
import { ProblemsError } from "../../content/report";
import { findOffer } from "../problems/remedies";
import { Signal } from "../../lib/util/signal";
import { StorageError } from "../../changes/repository";
import { askInDialog } from "./questions";

/** A refused save. `problems` holds the links to the forms concerned, and the message repeats the first few. */
export class SaveError extends Error {
  constructor(
    readonly heading: string,
    readonly problems: readonly ShownProblem[] = [],
  ) {
    const lines = problems.slice(0, 3).map(({ place, message, fix }) => `${place}: ${message} ${fix}`.trim());
    super([heading, ...lines].join("\n\n"));
  }
}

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
  let [heading, problems]: [string, readonly ShownProblem[]] = [getErrorMessage(error), []];
  if (error instanceof SaveError) ({ heading, problems } = error);
  else if (error instanceof ProblemsError)
    [heading, problems] = [error.heading, showProblems(error.problems, error.folder)];
  showNotice({ tone: "refused", heading, problems, error });
}

/** Words a refusal for the editor, with a link to each form concerned. */
function explainRefusal(
  { message, outcome }: RefusedError,
  store: ContentStore,
  isRemoval?: boolean,
): SaveError {
  const problems = showProblems(outcome.blocking, outcome.folder, store.folder());
  if (!isRemoval) return new SaveError(message, problems);
  const uses = problems.map((problem) => ({
    ...problem,
    message: `After the removal: ${problem.message}`,
    fix: "",
  }));
  return new SaveError("It is still in use. Change these first, and then remove it.", uses);
}

/** Saves. Where errors stop the save and have one obvious remedy, it offers to make that change too. */
export async function saveFromEditor(store: ContentStore, request: SaveRequest): Promise<Saved> {
  try {
    return await save(store, request);
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    const offer = findOffer(error.outcome.blocking, error.outcome.folder, store.folder());
    const question = offer && {
      place: ["One more change"],
      text: offer.question,
      options: { yes: offer.button },
    };
    if (!offer || !question || !(await request.answer?.(question)))
      throw explainRefusal(error, store, request.isRemoval);
    return saveFromEditor(store, {
      ...request,
      plan: async (ask) => [...(await request.plan(ask)), ...offer.edits],
    });
  }
}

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
  const errors = showProblems(result.problems.filter(isError), folder);
  const warnings = [
    ...formWarnings,
    ...showProblems(
      added.filter((problem) => !isError(problem)),
      folder,
    ),
  ];
  const problems = errors.length > 0 ? errors : warnings;
  let heading = subject ? "Saved." : "Nothing had to change.";
  if (errors.length > 0) heading = "Saved, but the site cannot be published until this is fixed:";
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
