import { quote } from "../../content/wording";
import type { Clash } from "../merge/merge";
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

  static fromClashes(clashes: readonly Clash[]): SaveError {
    return new SaveError(
      "Someone else changed this while you had it open. Save again to put yours in place of theirs, or reload the page to keep theirs.",
      clashes.map(({ place, theirs }) => ({
        place: place.join(" › "),
        message:
          theirs === undefined ? "They removed it." : `They changed it, and it now says ${quote(theirs)}.`,
        fix: "",
      })),
    );
  }
}
