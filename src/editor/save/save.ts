import { checkContent } from "../../content/check";
import { type FileChange, toBytes } from "../../content/folder";
import type { Problem } from "../../content/problem";
import type { Ask, Question } from "../merge/questions";
import type { Progress } from "../storage/repository";
import { type ContentStore, isText, textOf } from "./content-store";
import { type ShownProblem, shownProblems } from "./shown-problems";
import { blockingErrors, isError, newProblems } from "./new-problems";
import { SaveError } from "./save-error";

const MOST_TRIES = 4;
const LONGEST_SUBJECT = 120;

export type Plan = (ask: Ask) => readonly FileChange[] | Promise<readonly FileChange[]>;

export interface SaveRequest {
  /** The commit's subject. A function words it from the changes that are really made. */
  message: string | ((changes: readonly FileChange[]) => string);
  /** The changes, worked out from the store as it then is. It runs again whenever someone else saves first. */
  plan: Plan;
  /** Puts a question of the plan to the editor. Without an answer, nothing is saved. */
  answer?(question: Question): Promise<string | undefined>;
  isRemoval?: boolean;
  /** What the form itself warns of. */
  warnings?: readonly ShownProblem[];
  onProgress?: Progress;
}

export interface Saved {
  /** The warnings that this save has brought. */
  warnings: ShownProblem[];
  /** Mistakes that were there before, and still keep the site from being published. */
  errors: ShownProblem[];
  /** The line of history. It is absent if the content said so already, and nothing was written. */
  subject?: string;
}

const newText = ({ file, data }: FileChange): string =>
  typeof data === "string" ? data : data && isText(file) ? textOf(data) : "";

/** Plans until no question is left. One answer can settle the other questions, so they are asked one at a time. */
async function settled(
  { plan, answer }: SaveRequest,
  answers: Map<string, string>,
): Promise<readonly FileChange[]> {
  for (;;) {
    let open: Question | undefined;
    const changes = await plan((question) => {
      const given = answers.get(JSON.stringify(question));
      if (given === undefined) open ??= question;
      return given;
    });
    if (!open) return changes;
    const given = await answer?.(open);
    if (given === undefined)
      throw new SaveError("A question was left open. Your work is kept: save again to answer it.");
    answers.set(JSON.stringify(open), given);
  }
}

/** Whether a problem is on a line that the changes have written. */
function editedBy(store: ContentStore, changes: readonly FileChange[]): (problem: Problem) => boolean {
  const linesOf = (text = ""): string[] => text.split("\n").map((line) => line.trim().replace(/,$/, ""));
  const files = new Map(
    changes.map((change) => [
      change.file,
      [new Set(linesOf(store.text(change.file))), linesOf(newText(change))] as const,
    ]),
  );
  return ({ file, line = 1 }) => {
    const [before, after] = files.get(file) ?? [];
    return before !== undefined && !before.has(after?.[line - 1] ?? "");
  };
}

/** A portrait goes with its person, since anyone can browse a public repository. One that is used elsewhere stays. */
async function removeUnusedPortraits(
  store: ContentStore,
  changes: readonly FileChange[],
): Promise<FileChange[]> {
  const [before, after] = [await store.check(), await store.check(changes)];
  const changed = new Set(changes.map(({ file }) => file));
  // While a file has an error, the pictures that it names are not all known.
  if (after.problems.some(isError)) return [];
  return [...before.portraits]
    .filter((file) => !after.images.has(file) && !changed.has(file))
    .map((file) => ({ file, data: null }));
}

async function checked(
  store: ContentStore,
  changes: readonly FileChange[],
  isRemoval = false,
): Promise<Saved> {
  const [before, after] = [(await store.check()).problems, (await store.check(changes)).problems];
  const folder = store.folder(changes);
  const blocking = blockingErrors(before, after, isRemoval ? () => true : editedBy(store, changes));
  if (blocking.length > 0 && isRemoval) {
    const problems = shownProblems(blocking, folder).map((problem) => ({
      ...problem,
      message: `After the removal: ${problem.message}`,
      fix: "",
    }));
    throw new SaveError("It is still in use. Change these first, and then remove it.", problems);
  }
  if (blocking.length > 0)
    throw new SaveError("With this change the site could not be built.", shownProblems(blocking, folder));
  // A folder of an older format may build in spite of what today's rules call errors.
  const errors = after.some(isError)
    ? (await checkContent(folder, store.checkOptions)).problems.filter(isError)
    : [];
  const warnings = newProblems(before, after).filter((problem) => !isError(problem));
  return { warnings: shownProblems(warnings, folder), errors: shownProblems(errors, folder) };
}

/** The one way in which the editor writes: plan on the newest content, check the result, and commit it whole. */
export async function save(store: ContentStore, request: SaveRequest): Promise<Saved> {
  const { message, isRemoval, onProgress } = request;
  const answers = new Map<string, string>();
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    await store.refresh();
    const base = store.snapshot;
    const planned = await settled(request, answers);
    const changes = [...planned, ...(await removeUnusedPortraits(store, planned))];
    const described = typeof message === "string" ? message : message(planned);
    const subject = [...described.replace(/\s+/g, " ")].slice(0, LONGEST_SUBJECT).join("");
    const saved = await checked(store, planned, isRemoval);
    const files = new Map(changes.map(({ file, data }) => [file, data === null ? undefined : toBytes(data)]));
    if (files.size > 0 && !(await store.commit(base, files, subject, onProgress))) continue;
    return {
      ...saved,
      warnings: [...(request.warnings ?? []), ...saved.warnings],
      subject: files.size > 0 ? subject : undefined,
    };
  }
  throw new SaveError("Others are saving at this very moment. Try again.");
}
