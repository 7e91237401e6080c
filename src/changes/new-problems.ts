import { isError, type Problem } from "../content/problem";

/** These values say where another entry is or what might have been meant, and so change with edits elsewhere. */
const CONTEXT_KEYS = ["other", "guess", "line", "anchors"];

/** A problem stays the same one when an edit moves it to another line or entry. */
const identifyProblem = ({ severity, file, code, values }: Problem): string =>
  JSON.stringify([severity, file, code, values], (key, value: unknown) =>
    CONTEXT_KEYS.includes(key) ? undefined : value,
  );

/** `problems`, less one problem for each of `others` that has the same key. */
function subtract(
  problems: readonly Problem[],
  others: readonly Problem[],
  getKey: (problem: Problem) => string,
): Problem[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(getKey(other), (counts.get(getKey(other)) ?? 0) + 1);
  return problems.filter((problem) => {
    const left = counts.get(getKey(problem)) ?? 0;
    counts.set(getKey(problem), left - 1);
    return left <= 0;
  });
}

/** The problems of `after` that `before` lacks. Of two that are alike, the one in the same field is the old one. */
export function findNewProblems(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  let [fresh, old] = [[...after], [...before]];
  for (const getKey of [(problem: Problem) => identifyProblem(problem) + problem.field, identifyProblem])
    [fresh, old] = [subtract(fresh, old, getKey), subtract(old, fresh, getKey)];
  return fresh;
}

/** A folder of an older format builds without a faulty newer field, but nobody should save what is then left out. */
const isBlocking = (problem: Problem): boolean => isError(problem) || problem.leftOut !== undefined;

/**
 * The errors that stop a save, which are those that it adds. One error can hide others: a wrong time zone hides every
 * clash in the programme. So a save that fixes an error answers only for the lines that it has edited.
 */
export function findBlockingErrors(
  before: readonly Problem[],
  after: readonly Problem[],
  findEdited: () => (problem: Problem) => boolean,
): Problem[] {
  const added = findNewProblems(before, after).filter(isBlocking);
  const fixesOne = added.length > 0 && findNewProblems(after, before).some(isBlocking);
  return fixesOne ? added.filter(findEdited()) : added;
}
