import { stringify } from "csv-stringify/browser/esm/sync";
import writeXlsxFile from "write-excel-file/universal";
import type { ContentFolder } from "../folder";
import { type ListName, LISTS } from "../lists";
import type { FileKind } from "../model";
import { isError, ProblemList } from "../problem";
import { emptyFile, readJsonFile, type ValueOf } from "../read/json-file";
import { ProblemsError } from "../report";
import { escapeFormula, listExportColumns, makeStamp, STAMP_HEADER } from "./columns";

export const EXPORT_LISTS = Object.keys(LISTS) as ListName[];

export interface ExportRequest {
  list: ListName;
  /** Without it, the current edition. */
  year?: number;
  format: SheetFormat;
}

export type SheetFormat = "csv" | "xlsx";

/** The most that a cell of Excel holds. */
const LONGEST_CELL = 32_767;

function readValue<Kind extends FileKind>(folder: ContentFolder, file: string, kind: Kind): ValueOf<Kind> {
  const problems = new ProblemList();
  const { value } = folder.read(file) ? readJsonFile(folder, file, kind, problems) : emptyFile(file, kind);
  if (value !== undefined && !problems.hasErrors) return value;
  if (!problems.hasErrors) problems.error({ file }, "unreadable-file", {});
  throw new ProblemsError(
    "The list cannot be exported until this is fixed.",
    problems.all.filter(isError),
    folder,
  );
}

/** One list as a sheet that import reads back. It throws an Error that is worded for an editor. */
export async function exportList(folder: ContentFolder, request: ExportRequest): Promise<Uint8Array> {
  const { list, format, year = readValue(folder, "site.json", "site").currentEdition } = request;
  if (!folder.read(`${year}/event.json`)) throw new Error(`${folder.name} has no edition ${year}.`);
  const entries: object[] = readValue(folder, `${year}/${list}.json`, list);
  const columns = listExportColumns(list, entries, () =>
    readValue(folder, `${year}/speakers.json`, "speakers"),
  );
  const headers = [...columns.map(({ header }) => header), STAMP_HEADER];
  const rows = entries.map((entry) => [
    ...columns.map(({ getText: textOf }) => textOf(entry)),
    makeStamp(columns, entry),
  ]);
  return writeSheet(list, headers, rows, format);
}

/** Rows of texts as a file that a spreadsheet opens, with every cell still a text. `wrap` shows long texts whole. */
export async function writeSheet(
  name: string,
  headers: readonly string[],
  rows: readonly string[][],
  format: SheetFormat,
  wrap = false,
): Promise<Uint8Array> {
  if (format === "csv") {
    // Excel reads a file as UTF-8 only if it starts with a byte-order mark.
    const text = stringify([headers, ...rows.map((row) => row.map(escapeFormula))], {
      record_delimiter: "\r\n",
      quoted_match: /[\n;]/,
    });
    return new TextEncoder().encode(`\uFEFF${text}`);
  }
  if (rows.flat().some(({ length }) => length > LONGEST_CELL))
    throw new Error("A text is too long for a cell of a workbook. Export the list as .csv instead.");
  // The format "@" keeps a cell text, also when it is edited.
  const cells = rows.map((row) => row.map((value) => ({ value, type: String, format: "@", wrap })));
  const sheet = writeXlsxFile([headers.map((value) => ({ value, fontWeight: "bold" as const })), ...cells], {
    sheet: name,
    stickyRowsCount: 1,
    columns: headers.map((header, at) => ({
      width: Math.min(
        50,
        rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), header.length) + 2,
      ),
    })),
  });
  return new Uint8Array(await (await sheet.toBlob()).arrayBuffer());
}
