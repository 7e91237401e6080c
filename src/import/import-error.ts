import { flagsOf } from "./flags";
import type { ImportOptions } from "./types";

/** One way to read something: its word in `--answer`, what it means in plain words, and the value that it gives. */
export type Reading<T> = readonly [option: string, label: string, value: T];

/**
 * What a reader returns in place of a value when it is not sure. Doubts of one `kind` that are `about` the same
 * thing are one question, and one that is about "" is about the file. The first reading is assumed, unless the doubt `waits` for an answer: it does where a
 * wrong guess could publish something private, or where no reading is likelier than the others.
 */
export class Doubt<T> {
  constructor(
    readonly kind: string,
    readonly about: string,
    readonly text: string,
    readonly readings: readonly Reading<T>[],
    readonly waits?: "waits",
  ) {}
}

/** Stops the reading of a row, inside `attempt`, or else the whole import. Its texts are for the editor. */
export class ImportError extends Error {
  readonly fix: string;
  readonly remedy?: ImportOptions;
  readonly doubt?: Doubt<ImportOptions>;

  /** `way` is the options that settle it, or a choice of them. Their flags go at the end of `fix`. */
  constructor(message: string, fix: string, way?: ImportOptions | Doubt<ImportOptions>) {
    super(message);
    this.doubt = way instanceof Doubt ? way : undefined;
    this.remedy = way instanceof Doubt ? way.readings[0]?.[2] : way;
    this.fix = this.remedy ? `${fix} ${flagsOf(this.remedy)}` : fix;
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
