/** A place in the content folder. Only a text file has lines and columns; both count from 1. */
export interface SourceLocation {
  /** Relative to the content folder, with forward slashes. */
  file: string;
  line?: number;
  column?: number;
  /** The path to a JSON value, such as "[3].speakers[0]". */
  field?: string;
}
