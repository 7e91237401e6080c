import { count } from "../content/wording";

/** Stops an import before anything is written. Its message is for the editor. */
export class ImportError extends Error {}

/** Thrown by whatever reads one row, so that every bad row can be named in one run. */
export class RowError extends Error {}

/** What an import has to say: faults stop it, notes do not. */
export class ImportProblems {
  readonly notes: string[] = [];
  private readonly faults: string[] = [];

  note(text: string): void {
    this.notes.push(text);
  }

  fault(where: string, text: string): void {
    this.faults.push(`${where}: ${text}`);
  }

  /** Runs `read`; a bad value becomes a fault of the row and gives undefined. */
  attempt<T>(where: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      this.fault(where, error.message);
      return undefined;
    }
  }

  get hasFaults(): boolean {
    return this.faults.length > 0;
  }

  stopOnFaults(): void {
    if (this.faults.length === 0) return;
    const inOrder = this.faults.toSorted(new Intl.Collator("en", { numeric: true }).compare);
    throw new ImportError([`${count(inOrder.length, "problem")} to mend:`, ...inOrder].join("\n  "));
  }
}
