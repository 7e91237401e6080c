// The one way in which content is written: by the editor, by an import and by every command.
import type { CheckResult } from "../content/check";
import { type ContentFolder, type FileChange, toBytes } from "../content/folder";
import { isError, type Problem } from "../content/problem";
import { type Edit, mergeEdits } from "./edits";
import { findBlockingErrors, findNewProblems } from "./new-problems";
import type { Ask, Question } from "./questions";
import type { Progress, Repository } from "./repository";
import { type ContentStore, decodeFile, isText } from "./store";

const MOST_TRIES = 4;
const LONGEST_SUBJECT = 120;
/** How far back in a file's history the author of a clashing text is looked for. */
const CHANGES_SEARCHED = 5;

/** Works out a writer's edits. It runs again after each answer, and whenever someone else has saved first. */
export type Plan = (ask: Ask) => readonly Edit[] | Promise<readonly Edit[]>;

export interface SaveRequest {
  /** The line of history. A function words it from the changes that are really made. */
  message: string | ((changes: readonly FileChange[]) => string);
  plan: Plan;
  /** Puts a question to the writer. Without an answer, nothing is saved. */
  answer?(question: Question): Promise<string | undefined>;
  /** A removal must add no error anywhere, even if it also takes an old error away. */
  isRemoval?: boolean;
  onProgress?: Progress;
}

/** The content as it would be after some changes, and what the checker says of it. */
export interface Outcome {
  changes: readonly FileChange[];
  folder: ContentFolder;
  result: CheckResult;
  /** The errors and warnings that the changes add. */
  added: Problem[];
  /** Those of them that stop a save. */
  blocking: Problem[];
}

export interface Saved extends Outcome {
  /** The line of history. It is absent if the content said so already, and nothing was written. */
  subject?: string;
}

/** Nothing was saved, because the changes would add errors. The editor and the terminal each word them their own way. */
export class RefusedError extends Error {
  constructor(readonly outcome: Outcome) {
    super("With this change the site could not be built.");
  }
}

/** Returns a test of whether a problem is on a line that the changes have written. */
function findEditedLines(store: ContentStore, changes: readonly FileChange[]): (problem: Problem) => boolean {
  const splitLines = (text = ""): string[] => text.split("\n").map((line) => line.trim().replace(/,$/, ""));
  const files = new Map(
    changes.map(({ file, data }) => {
      const text = data !== null && isText(file) ? decodeFile(toBytes(data)) : "";
      return [file, { before: new Set(splitLines(store.text(file))), after: splitLines(text) }];
    }),
  );
  return ({ file, line = 1 }) => {
    const { before, after } = files.get(file) ?? {};
    return before !== undefined && !before.has(after?.[line - 1] ?? "");
  };
}

/** Checks the whole content with the changes in it. Nothing is written, so a preview or a dry run can call it too. */
export async function tryChanges(
  store: ContentStore,
  changes: readonly FileChange[],
  isRemoval = false,
): Promise<Outcome> {
  const result = await store.check(changes);
  // Where the result has no problem at all, there is no need to know what was wrong before.
  const before = result.problems.length > 0 ? (await store.check()).problems : [];
  const isEdited = (): ((problem: Problem) => boolean) =>
    isRemoval ? () => true : findEditedLines(store, changes);
  return {
    changes,
    folder: store.folder(changes),
    result,
    added: findNewProblems(before, result.problems),
    blocking: findBlockingErrors(before, result.problems, isEdited),
  };
}

/** A portrait goes with its person, since anyone can browse a public repository. One that is used elsewhere stays. */
async function listUnusedPortraits(store: ContentStore, { changes, result }: Outcome): Promise<string[]> {
  // While a file has an error, the pictures that it names are not all known.
  if (result.problems.some(isError)) return [];
  const changed = new Set(changes.map(({ file }) => file));
  return [...(await store.check()).portraits].filter(
    (file) => !result.images.has(file) && !changed.has(file),
  );
}

/** Who made the change that brought the present side of a clash into its file. */
async function findAuthor(repository: Repository, { file, clash }: Question): Promise<string | undefined> {
  if (!file || !clash) return undefined;
  const [line = ""] = (clash.present || clash.base).trim().split("\n");
  const typed = file.endsWith(".json") ? JSON.stringify(line).slice(1, -1) : line;
  const countLine = async (hash?: string): Promise<number> =>
    (hash ? decodeFile(await repository.readPast(hash)) : "").split(typed).length;
  for (const change of (await repository.history(file)).slice(0, CHANGES_SEARCHED)) {
    const { before, after } =
      (await repository.listChangedFiles(change)).find(({ path }) => path === file) ?? {};
    const gained = (await countLine(after)) - (await countLine(before));
    if (clash.present ? gained > 0 : gained < 0) return change.author;
  }
  return undefined;
}

/** Merges until no question is left. One answer can settle other questions, so they are asked one at a time. */
async function mergeWithAnswers(
  store: ContentStore,
  { plan, answer }: SaveRequest,
  answers: Map<string, string>,
): Promise<FileChange[]> {
  for (;;) {
    let open: Question | undefined;
    const ask: Ask = (question) => {
      const given = answers.get(JSON.stringify(question));
      if (given === undefined) open ??= question;
      return given;
    };
    const changes = await mergeEdits(store, await plan(ask), ask);
    if (!open) return changes;
    // The question can be answered without the name, so a failure to find it stops nothing.
    const author = await findAuthor(store.repository, open).catch(() => undefined);
    const given = await answer?.({ ...open, author });
    if (given === undefined)
      throw new Error("A question was left open. Your work is kept: save again to answer it.");
    answers.set(JSON.stringify(open), given);
  }
}

/** Merges a writer's edits into the newest content, checks the whole result, and commits all of it or nothing. */
export async function save(store: ContentStore, request: SaveRequest): Promise<Saved> {
  const { message, isRemoval, onProgress } = request;
  const answers = new Map<string, string>();
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    await store.refresh();
    const base = store.snapshot;
    const changes = await mergeWithAnswers(store, request, answers);
    // The store also refreshes itself, and may have done so while a question was open.
    if (store.snapshot !== base) continue;
    const outcome = await tryChanges(store, changes, isRemoval);
    if (outcome.blocking.length > 0) throw new RefusedError(outcome);
    if (changes.length === 0) return outcome;

    const files = new Map(changes.map(({ file, data }) => [file, data === null ? undefined : toBytes(data)]));
    for (const file of await listUnusedPortraits(store, outcome)) files.set(file, undefined);
    const described = typeof message === "string" ? message : message(changes);
    const subject = [...described.replace(/\s+/g, " ")].slice(0, LONGEST_SUBJECT).join("");
    if (await store.commit(base, files, subject, onProgress)) return { ...outcome, subject };
  }
  throw new Error("Others are saving at this very moment. Try again.");
}
