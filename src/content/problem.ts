import type { SourceLocation } from "./location";
import { type ProblemCode, type ProblemValues, wordProblem } from "./messages";
import { TERMINAL } from "./messages/vocabulary";

export type { SourceLocation };

/** A problem in the words of a terminal. */
export interface WordedProblem extends SourceLocation {
  severity: "error" | "warning";
  /** What is wrong. */
  message: string;
  /** What to do about it. */
  fix: string;
}

/** A change that would solve a problem. The editor offers it as a button. */
export type Remedy =
  /** Remove the faulty value, such as a speaker's id from a talk. */
  | { kind: "remove-value" }
  /** Move every session by as much as the edition's days have moved. */
  | { kind: "move-sessions" }
  | { kind: "add-to-menu"; path: string };

/** What the checker found. The editor words it from its code and values, and never reads the terminal's words. */
export interface Problem extends WordedProblem {
  code: ProblemCode;
  values: ProblemValues<ProblemCode>;
  remedies: readonly Remedy[];
  /** It would be an error today, but the folder's older format ignored this field or whole file, so it is left out. */
  leftOut?: { key?: string };
}

export const isError = ({ severity }: WordedProblem): boolean => severity === "error";

/** Adds the terminal's words. */
export function createProblem(data: Omit<Problem, "message" | "fix">): Problem {
  const [message, fix] = wordProblem(data, TERMINAL);
  return { ...data, message, fix };
}

/** A placeholder that visitors would see: a made-up entry, a sample image or a link to example.org. */
export interface Placeholder extends SourceLocation {
  kind: "entry" | "image" | "link";
  /** The entry's name, the image's name or the link itself. */
  name: string;
}

/** What the checks have found so far. */
export class ProblemList {
  readonly all: Problem[] = [];
  readonly standIns: Placeholder[] = [];

  error<Code extends ProblemCode>(
    place: SourceLocation,
    code: Code,
    values: ProblemValues<Code>,
    ...remedies: Remedy[]
  ): void {
    this.all.push(createProblem({ severity: "error", ...place, code, values, remedies }));
  }

  warning<Code extends ProblemCode>(
    place: SourceLocation,
    code: Code,
    values: ProblemValues<Code>,
    ...remedies: Remedy[]
  ): void {
    this.all.push(createProblem({ severity: "warning", ...place, code, values, remedies }));
  }

  addPlaceholder(place: SourceLocation, kind: Placeholder["kind"], name: string): void {
    this.standIns.push({ ...place, kind, name });
  }

  /** Runs some checks, and keeps their errors as warnings. Returns whether they found any. */
  tolerate(check: () => void): boolean {
    const start = this.all.length;
    check();
    const errors = this.all.slice(start).filter(isError);
    for (const problem of errors) problem.severity = "warning";
    return errors.length > 0;
  }

  get hasErrors(): boolean {
    return this.all.some(({ severity }) => severity === "error");
  }
}
