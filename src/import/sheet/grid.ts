/** The cells of a sheet as text. Rows without any text are left out. */
export interface Grid {
  /** The worksheet's name; a CSV file has none. */
  name?: string;
  rows: GridRow[];
}

export interface GridRow {
  /** As a spreadsheet program numbers it. */
  number: number;
  /** May have holes. */
  cells: (string | undefined)[];
  hidden?: boolean;
}

/** How many rows of titles and notes may stand above the header. */
export const HEADER_REACH = 50;

export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}

export const columnIndex = (letters: string): number =>
  [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
