import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import type { Job } from "../job";
import type { Cell, TableRow } from "../sheet/table";
import type { Origin } from "../types";
import { isPlaceholder, oneLine } from "../values/text";

const FORMULA_ERROR = /^#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|SPILL!|CALC!|ERROR!|#+)$/;
/** What "ä" and "’" become when UTF-8 is opened as Windows-1252 and saved again. */
const GARBLED = /Ã[\u00A1-\u00BF]|â€/;

export type Reader<T> = (text: string, cell: Cell) => T;

/** The cells of one row. Each bad one is an error of the row, and reads as undefined. */
export class Cells {
  isSound = true;
  readonly origin: Origin;

  constructor(
    readonly row: TableRow,
    private readonly job: Job,
  ) {
    this.origin = row.origin;
  }

  /** What the row itself has for a field, "TBA" included. */
  typed(field: string): Cell[] {
    return this.row.cells[field] ?? [];
  }

  /** The cells that say something, or else what `--set` gives. */
  all(field: string): Cell[] {
    const own = this.typed(field).filter(({ text, link }) => link !== undefined || !isPlaceholder(text));
    const given = this.job.options.set?.[field];
    return own.length > 0 || !given ? own : [{ text: given, header: `--set ${field}`, isInherited: true }];
  }

  has(field: string): boolean {
    return this.all(field).length > 0;
  }

  refuse(error: Pick<ImportError, "message" | "fix" | "remedy">): undefined {
    this.isSound = false;
    this.job.problems.refuse(error, this.origin);
  }

  note(message: string, fix = ""): void {
    this.job.problems.note(message, fix, this.origin);
  }

  /** Runs `read`, and makes an error of the row of what it refuses. */
  attempt<T>(read: () => T, header?: string): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const message = header ? `Under ${quote(oneLine(header))}: ${error.message}` : error.message;
      return this.refuse({ message, fix: error.fix, remedy: error.remedy });
    }
  }

  /** Reads each cell of a field. */
  each<T>(field: string, read: Reader<T | undefined>): T[] {
    return this.all(field).flatMap((cell) => {
      const { text, header } = cell;
      if (GARBLED.test(text))
        this.note(`The letters of ${quote(text)} look garbled.`, "Correct them in the sheet.");
      const value = this.attempt(() => {
        if (FORMULA_ERROR.test(text))
          throw new ImportError(`Its formula gives ${text}.`, "Type the value itself.");
        return read(text, cell);
      }, header);
      return value === undefined ? [] : [value];
    });
  }

  read<T>(field: string, read: Reader<T | undefined>): T | undefined {
    return this.each(field, read)[0];
  }
}
