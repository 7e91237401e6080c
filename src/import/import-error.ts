import type { Advice, ImportOptions } from "./types";

/** One possible answer: its word in `--answer`, the label that people read, and the value that it leads to. */
export type Reading<T> = readonly [option: string, label: string, value: T];

/**
 * What a function returns instead of a value when a cell can be read in several ways. It becomes a question.
 * Doubts with the same `kind` and `about` share one question; an empty `about` means the whole file.
 * Until there is an answer, the first reading is assumed. With `waits`, nothing is assumed and the import stops,
 * which is for cases where a wrong guess could publish something private or lose someone's work.
 */
export class Doubt<T> {
  /** The options whose answers are saved for later imports, each with the text whose hash it is saved under. */
  savedUnder?: Readonly<Record<string, string>>;

  constructor(
    readonly kind: string,
    readonly about: string,
    readonly text: string,
    readonly readings: readonly Reading<T>[],
    readonly waits?: "waits",
  ) {}

  /** Saves only this answer. After any other, the question is asked again the next time that it comes up. */
  saveOnly(option: string): this {
    this.savedUnder = { [option]: this.about };
    return this;
  }

  /**
   * Says that `about` is private, such as a phone number. Saved answers are public and a hash can be guessed, so
   * the answer that keeps it private is saved under `publicText` instead, or is not saved if there is none.
   */
  markPrivate(publishingOption: string, hidingOption: string, publicText?: string): this {
    this.savedUnder = { [publishingOption]: this.about, ...(publicText && { [hidingOption]: publicText }) };
    return this;
  }
}

type Option = readonly [option: string, label: string];

/**
 * Makes a yes-or-no doubt. `assumed` is the value to use until it is answered, or "waits" if nothing may be assumed.
 */
export function createYesNoDoubt(
  kind: string,
  about: string,
  text: string,
  yes: Option,
  no: Option,
  assumed: boolean | "waits",
): Doubt<boolean> {
  const readings: Reading<boolean>[] = [
    [...yes, true],
    [...no, false],
  ];
  return new Doubt(
    kind,
    about,
    text,
    assumed === true ? readings : readings.reverse(),
    assumed === "waits" ? assumed : undefined,
  );
}

/** Bad input. Inside `attempt` it stops one row, and anywhere else it stops the whole import. */
export class ImportError extends Error {
  readonly remedy?: ImportOptions;
  readonly doubt?: Doubt<ImportOptions>;

  /** `solution` is the options that would solve the problem, or a question whose answers each give such options. */
  constructor(
    message: string,
    readonly fix: string | Advice,
    solution?: ImportOptions | Doubt<ImportOptions>,
  ) {
    super(message);
    this.doubt = solution instanceof Doubt ? solution : undefined;
    this.remedy = solution instanceof Doubt ? solution.readings[0]?.[2] : solution;
  }
}

/** An error that asks the user to choose an option, such as a column. After the answer, the file is read again. */
export const createChoiceError = (
  kind: string,
  about: string,
  text: string,
  readings: Reading<ImportOptions>[],
): ImportError =>
  new ImportError(text, "Answer the question.", new Doubt(kind, about, text, readings, "waits"));

/** Returns the result of `read`, or undefined if it throws an `ImportError`. */
export function tryToRead<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) return undefined;
    throw error;
  }
}
