import { formatFlags } from "./flags";
import type { ImportOptions } from "./types";

/** One way to read something: its word in `--answer`, what it means in plain words, and the value that it gives. */
export type Reading<T> = readonly [option: string, label: string, value: T];

/**
 * What a reader returns in place of a value when it is not sure. Doubts of one `kind` that are `about` the same thing
 * are one question; "" stands for the file. The first reading is assumed, unless the doubt `waits` for an answer, as it
 * does where a wrong guess could publish something private or no reading is likelier than the others.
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

type Option = readonly [option: string, label: string];

/** A doubt with two readings, true and false. */
export function either(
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
    this.fix = this.remedy ? `${fix} ${formatFlags(this.remedy)}` : fix;
  }
}

/** Stops until the editor has chosen among options of the import, such as a column. The file is then read again. */
export const openChoice = (
  kind: string,
  about: string,
  text: string,
  readings: Reading<ImportOptions>[],
): ImportError =>
  new ImportError(
    text,
    "Answer the question, or say so with a flag like",
    new Doubt(kind, about, text, readings, "waits"),
  );

/** What `read` gives, or undefined where it refuses the value. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ImportError) return undefined;
    throw error;
  }
}
