import { groupBy } from "../lib/util/group-by";
import type { ImportOptions, ImportProblem } from "./types";

/** More of one kind than this are counted, not listed. */
const MOST_PROBLEMS = 10;
const FIRST_PLACES = 5;

export interface ProblemGroup extends ImportProblem {
  /** "Row 3", or "Row 3, Row 4 and 12 more like it". Empty for a problem with the whole file. */
  places: string;
}

/** The problems in the order of their rows. One mistake that many rows make is said once. */
export function groupProblems(problems: readonly ImportProblem[]): ProblemGroup[] {
  const kindOf = ({ severity, message }: ImportProblem): string =>
    severity + message.replace(/"(?:[^"\\]|\\.)*"|\d+/g, "");
  const inOrder = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const kinds = groupBy(inOrder, kindOf);
  const groups = groupBy(inOrder, (problem) => {
    const kind = kindOf(problem);
    return (kinds.get(kind)?.length ?? 0) > MOST_PROBLEMS ? kind : problem.severity + problem.message;
  });
  return [...groups.values()].flatMap((group) => {
    const places = [...new Set(group.map(({ where = "" }) => where))].slice(0, FIRST_PLACES);
    const more =
      group.length > FIRST_PLACES
        ? `${places.join("") ? "" : "This"} and ${(group.length - places.length).toLocaleString("en")} more like it`
        : "";
    return group.slice(0, 1).map((first) => ({ ...first, places: places.join(", ") + more }));
  });
}

/** `options` with a remedy applied. Of two columns for one field the later counts, unless they add up. */
export const applyRemedy = (options: ImportOptions, remedy: ImportOptions): ImportOptions => ({
  ...options,
  ...remedy,
  columns: [...(options.columns ?? []), ...(remedy.columns ?? [])],
  set: { ...options.set, ...remedy.set },
});
