import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { ImportError } from "../import-error";
import { cleanCell } from "../../content/export/columns";
import { type Grid, type GridRow, HEADER_REACH, MOST_COLUMNS, MOST_ROWS, tooManyColumns } from "./grid";

// The order breaks ties: a tab is less likely than a comma to be part of a cell's text.
const SEPARATORS = ["\t", ";", ",", "|"];

const MARKDOWN_RULE = /^[^"]*\|.*\n\|?[ :]*-+[ :]*\|[ :|-]+\n/;

interface Parsed extends Grid {
  /** The row whose opening quote is never closed. */
  brokenRow?: number;
  /** The first row that has a text beyond the last column. */
  wideRow?: number;
}

function read(text: string, delimiter: string, mostRows: number): Parsed {
  const rows: GridRow[] = [];
  let number = 0;
  let wideRow: number | undefined;
  const enough = new Error("enough rows");
  try {
    parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      on_record: (record: string[]) => {
        const cells = record.slice(0, MOST_COLUMNS).map(cleanCell);
        number += 1;
        if (record.slice(MOST_COLUMNS).some((cell) => cell.trim())) wideRow ??= number;
        // The rule under the header of a Markdown table is no row either.
        if (cells.some((cell) => /[^:-]/.test(cell)) && rows.push({ number, cells }) >= mostRows)
          throw enough;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenRow: number + 1 };
    if (error !== enough) throw error;
  }
  return { rows, wideRow };
}

/** Takes the spaces from round a quoted cell. The parser's own trimming would eat empty tab-separated cells. */
function trimAroundQuotes(text: string, separator: string): string {
  const edge = `[\\n${separator}]`;
  return text.replace(new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=$|${edge})`, "g"), "$1");
}

/** Reads separated text with the separator under which its first rows `score` best. */
export function readCsv(source: string, score: (grid: Grid) => number): Grid {
  // Excel's "sep=" line and a chat's code fence are no rows of the table.
  const text = source.replace(/\r\n?/g, "\n").replace(/^"?sep=.?"?(?=\n)|^```\w*(?=\n)|(?<=\n)```\s*$/gi, "");
  const start = text.slice(0, 200_000);
  const trials = (MARKDOWN_RULE.test(start.slice(0, 1000)) ? ["|"] : SEPARATORS).map((separator) => {
    const grid = read(trimAroundQuotes(start, separator), separator, HEADER_REACH);
    return { separator, score: score(grid), split: grid.rows.filter((row) => row.cells.length > 1).length };
  });
  const best = trials.reduce((a, b) => ((b.score - a.score || b.split - a.split) > 0 ? b : a));
  const grid = read(trimAroundQuotes(text, best.separator), best.separator, MOST_ROWS);
  if (grid.wideRow) throw tooManyColumns(grid.wideRow);
  // A stray quote swallows the rows up to the next one, and the parser then leaves it in the cell.
  const swallowing = grid.rows.find((row) =>
    row.cells.some(
      (cell) => /^"[^"]*\n/.test(cell ?? "") && !text.includes(cell?.replaceAll('"', '""') ?? ""),
    ),
  );
  const brokenRow = swallowing?.number ?? grid.brokenRow;
  if (brokenRow !== undefined) {
    throw new ImportError(
      `Row ${brokenRow}: a quotation mark (") opens a cell and is not closed.`,
      "Close or remove it.",
    );
  }
  return { rows: grid.rows };
}
