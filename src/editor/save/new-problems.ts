import type { Problem } from "../../content/problem";

/** A problem stays the same one when an edit moves it to another line or entry. */
const identity = ({ severity, file, message }: Problem): string =>
  [severity, file, message.replace(/\blines? \d+/g, "line")].join("\n");

/** The problems of `after` that `before` lacks. Of two that are alike, the one in the same field is the old one. */
export function newProblems(before: readonly Problem[], after: readonly Problem[]): Problem[] {
  let fresh = [...after];
  let old = [...before];
  for (const keyOf of [(problem: Problem) => identity(problem) + problem.field, identity]) {
    [fresh, old] = [without(fresh, old, keyOf), without(old, fresh, keyOf)];
  }
  return fresh;
}

function without(
  problems: readonly Problem[],
  others: readonly Problem[],
  keyOf: (problem: Problem) => string,
): Problem[] {
  const counts = new Map<string, number>();
  for (const other of others) counts.set(keyOf(other), (counts.get(keyOf(other)) ?? 0) + 1);
  return problems.filter((problem) => {
    const left = counts.get(keyOf(problem)) ?? 0;
    counts.set(keyOf(problem), left - 1);
    return left <= 0;
  });
}

export const isError = ({ severity }: Problem): boolean => severity === "error";

/**
 * The errors that stop a save: those that it adds. One mistake can hide others, such as a wrong time zone every
 * clash in the programme, so a save that mends one is held only to the parts that it has edited.
 */
export function blockingErrors(
  before: readonly Problem[],
  after: readonly Problem[],
  isEdited: (problem: Problem) => boolean,
): Problem[] {
  const added = newProblems(before, after).filter(isError);
  const mendsOne = newProblems(after, before).some(isError);
  return mendsOne ? added.filter(isEdited) : added;
}
