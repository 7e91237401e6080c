import type { ShownProblem } from "./shown-problems";

/** A save that was refused. The message is whole by itself; `problems` adds the ways to the forms concerned. */
export class SaveError extends Error {
  constructor(
    readonly heading: string,
    readonly problems: readonly ShownProblem[] = [],
  ) {
    const lines = problems.slice(0, 3).map(({ place, message, fix }) => `${place}: ${message} ${fix}`.trim());
    super([heading, ...lines].join("\n\n"));
  }
}
