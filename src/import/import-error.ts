import { ProblemList } from "../content/problem";
import type { ImportOptions, ImportProblem, Origin } from "./types";

/** Stops the reading of a row, inside `attempt`, or else the whole import. Its texts are for the editor. */
export class ImportError extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly remedy?: ImportOptions,
  ) {
    super(message);
  }
}

/** What an import has found so far. */
export class ImportProblems extends ProblemList {
  declare readonly all: ImportProblem[];

  constructor(readonly file: string) {
    super();
  }

  note(message: string, fix = "", origin?: Origin): void {
    const { file } = this;
    this.all.push({ severity: "warning", file, where: origin?.where, line: origin?.line, message, fix });
  }

  refuse({ message, fix, remedy }: Pick<ImportError, "message" | "fix" | "remedy">, origin?: Origin): void {
    const { file } = this;
    this.all.push({
      severity: "error",
      file,
      where: origin?.where,
      line: origin?.line,
      message,
      fix,
      remedy,
    });
  }

  /** Runs `read`. An `ImportError` is recorded, so that every bad row can be named in one run. */
  attempt<T>(origin: Origin | undefined, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      this.refuse(error, origin);
      return undefined;
    }
  }
}

/** What `read` gives, or undefined where it refuses the value. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) return undefined;
    throw error;
  }
}
