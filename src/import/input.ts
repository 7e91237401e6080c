import fs from "node:fs";
import { LIMITS, megabytes } from "../content/limits";
import { DecodeError, decodeText } from "../content/read/decode";
import { ImportError } from "./import-error";

export const SAVE_AS = "Open it in a spreadsheet program and save it as .xlsx or as CSV (UTF-8).";

export type Input = { form: "zip"; bytes: Buffer } | { form: "text"; text: string };

/** Files are told by their first bytes, since a download's name is often wrong. */
const FOREIGN_FILES: readonly [signature: string, message: string][] = [
  ["%PDF", "is a PDF, which has no rows to read. Ask for the spreadsheet that it was made from."],
  ["\xD0\xCF\x11\xE0", `is an old Office file (.xls) or a workbook with a password. ${SAVE_AS}`],
  ["\xFF\xD8\xFF", "is a photo, not a sheet."],
  ["\x89PNG", "is a picture, not a sheet."],
  ["\x1F\x8B", "is a compressed file. Unpack it first."],
];

function readBytes(file: string): Buffer {
  try {
    const stats = fs.statSync(file);
    if (stats.isDirectory()) throw new ImportError(`${file} is a folder. Name the file in it.`);
    if (stats.size > LIMITS.workbookBytes) {
      const limits = `${megabytes(LIMITS.textFileBytes)} for a CSV or JSON file and ${megabytes(LIMITS.workbookBytes)} for a workbook`;
      throw new ImportError(`${file} is too large: the limit is ${limits}.`);
    }
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") {
      throw new ImportError(
        `There is no file ${file}. Check its name, and put a name with spaces in quotes.`,
      );
    }
    throw new ImportError(`${file} cannot be opened (${code}). Close it in other programs and try again.`);
  }
}

function decode(bytes: Buffer, file: string): string {
  try {
    // Some exports pad a text with a zero byte. In UTF-16 they belong, and one follows a line end.
    const isWide = bytes.includes("\n\0") || bytes.indexOf(0) < 4 || (bytes[0] ?? 0) >= 0xfe;
    return decodeText(isWide ? bytes : bytes.filter(Boolean));
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    throw new ImportError(`${file}: ${error.message} Save it again as UTF-8, or as .xlsx.`);
  }
}

export function readInput(file: string): Input {
  const bytes = readBytes(file);
  const start = bytes.toString("latin1", 0, 4);
  if (start === "PK\x03\x04") return { form: "zip", bytes };
  const foreign = FOREIGN_FILES.find(([signature]) => start.startsWith(signature));
  if (foreign) throw new ImportError(`${file} ${foreign[1]}`);
  if (bytes.length > LIMITS.textFileBytes) {
    throw new ImportError(`${file} is too large: the limit is ${megabytes(LIMITS.textFileBytes)}.`);
  }
  const text = decode(bytes, file);
  if (text.trim() === "") throw new ImportError(`${file} is empty. Download or save it again.`);
  if (/^\s*<(?:!doctype|html|\?xml|table)/i.test(text)) {
    throw new ImportError(`${file} is a web page or XML. Download it again as CSV, XLSX or schedule.json.`);
  }
  return { form: "text", text };
}
