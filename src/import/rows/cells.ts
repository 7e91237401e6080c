import { quote } from "../../content/wording";
import { Findings } from "../findings";
import { type Doubt, ImportError } from "../import-error";
import type { Job } from "../job";
import type { Cell, TableRow } from "../sheet/types";
import type { Advice, Origin } from "../types";
import { isPlaceholder, oneLine } from "../values/text";

export const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!|#+)$/;
/** What "ä" and "’" become when UTF-8 is opened as Windows-1252 and saved again. */
export const GARBLED = /Ã[\u00A1-\u00BF]|â€/;

export type Reader<T> = (text: string, cell: Cell) => T | Doubt<T>;

/** Reads the cells of one row. A cell that cannot be read is reported as an error, and gives undefined. */
export class Cells {
  isSound = true;
  readonly origin: Origin;

  constructor(
    readonly row: TableRow,
    private readonly job: Job,
  ) {
    this.origin = row.origin;
  }

  /** The row's own cells for a field, including those that only say "TBA". */
  typed(field: string): Cell[] {
    return this.row.cells[field] ?? [];
  }

  /** The row's cells for a field, without those like "TBA". If none is left, the default from `--set` is used. */
  all(field: string): Cell[] {
    const own = this.typed(field).filter(({ text, link }) => link !== undefined || !isPlaceholder(text));
    const given = this.job.options.set?.[field];
    return own.length > 0 || !given
      ? own
      : [{ text: given, header: `${field}, as set for all rows`, isInherited: true }];
  }

  /** The same row, read without reporting anything. No word of a row that is left out may appear in the report. */
  silence(): Cells {
    this.job.problems.withheldRows.add(this.origin);
    return new Cells(this.row, { ...this.job, problems: new Findings("") });
  }

  has(field: string): boolean {
    return this.all(field).length > 0;
  }

  refuse(error: Omit<ImportError, "name">, field?: string): undefined {
    const texts = Object.values(this.row.cells).flatMap((each) => each?.[0]?.text ?? []);
    this.isSound = false;
    this.job.problems.refuse({ ...error, message: error.message, field }, this.origin, texts.join(" · "));
  }

  /** Returns a plain value unchanged. For a doubt it returns the answered or assumed value, if there is one. */
  settle<T>(value: T | Doubt<T>, cell: string): T | undefined {
    return this.job.problems.settle(value, this.origin, cell);
  }

  note(message: string, fix: string | Advice = ""): void {
    this.job.problems.note(message, fix, this.origin);
  }

  /** Runs `read`, and reports any `ImportError` from it as an error of this row. */
  attempt<T>(read: () => T, header?: string, field?: string): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const message = header ? `Under ${quote(oneLine(header))}: ${error.message}` : error.message;
      return this.refuse({ ...error, message }, field);
    }
  }

  /** Reads each cell of a field. */
  each<T>(field: string, read: Reader<T | undefined>): T[] {
    return this.all(field).flatMap((cell) => {
      const { text, header } = cell;
      if (GARBLED.test(text))
        this.note(`The letters of ${quote(text)} look garbled.`, "Correct them in the sheet.");
      const value = this.attempt(
        () => {
          if (FORMULA_ERROR.test(text))
            throw new ImportError(`Its formula gives ${text}.`, "Type the value itself.");
          return this.settle(read(text, cell), text);
        },
        header,
        field,
      );
      return value === undefined ? [] : [value];
    });
  }

  read<T>(field: string, read: Reader<T | undefined>): T | undefined {
    return this.each(field, read)[0];
  }
}
