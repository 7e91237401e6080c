import { LIMITS, megabytes } from "../content/limits";
import { decodeText, UTF_8 } from "../content/read/decode";
import { quote } from "../content/wording";
import { fixWith } from "./flags";
import { ImportError, type ImportProblems } from "./import-error";
import type { ImportRequest } from "./types";

export const SAVE_AS = "Open it in a spreadsheet program and save it as .xlsx or as CSV (UTF-8).";

export type Input = { form: "zip"; bytes: Uint8Array } | { form: "text"; text: string };

/** Files are told by their first bytes, since a download's name is often wrong. */
const FOREIGN_FILES: readonly [signature: string, what: string, fix: string][] = [
  ["%PDF", "a PDF, which has no rows to read", "Ask for the spreadsheet that it was made from."],
  ["\xD0\xCF\x11\xE0", "an old Office file (.xls) or a workbook with a password", SAVE_AS],
  ["\xFF\xD8\xFF", "a photo, not a sheet", "Portraits come in with --photos FOLDER."],
  ["\x89PNG", "a picture, not a sheet", "Ask for the spreadsheet that it shows."],
  ["\x1F\x8B", "a compressed file", "Unpack it first."],
];

export function tooLarge(file: string): ImportError {
  const limits = `${megabytes(LIMITS.textFileBytes)} for a CSV or JSON file and ${megabytes(LIMITS.workbookBytes)} unpacked for a workbook`;
  return new ImportError(
    `${file} is too large: the limit is ${limits}.`,
    "Save only the rows and columns that you need.",
  );
}

function decode({ bytes, fileName, encoding: named }: ImportRequest, problems: ImportProblems): string {
  let decoded;
  try {
    decoded = decodeText(bytes, named);
  } catch {
    throw new ImportError(
      `${quote(named ?? "")} is not an encoding.`,
      ...fixWith("Name one like", { encoding: "windows-1250" }),
    );
  }
  const { text, encoding } = decoded;
  const others =
    "windows-1250 (Central Europe), windows-1251 (Cyrillic), windows-1254 (Turkish), windows-1256 (Arabic), gbk or shift_jis";
  const fix = `If letters look wrong, save it as CSV (UTF-8), or name its encoding with --encoding: ${others}.`;
  if (named === undefined && encoding !== UTF_8)
    problems.note(`${fileName} is not UTF-8, and was read as ${encoding}.`, fix);
  return text;
}

export function readInput(request: ImportRequest, problems: ImportProblems): Input {
  const { bytes, fileName } = request;
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const isZip = start === "PK\x03\x04";
  if (bytes.length > (isZip ? LIMITS.workbookBytes : LIMITS.textFileBytes)) throw tooLarge(fileName);
  if (isZip) return { form: "zip", bytes };
  const foreign = FOREIGN_FILES.find(([signature]) => start.startsWith(signature));
  if (foreign) throw new ImportError(`${fileName} is ${foreign[1]}.`, foreign[2]);
  const text = decode(request, problems);
  if (text.trim() === "") throw new ImportError(`${fileName} is empty.`, "Download or save it again.");
  return { form: "text", text };
}
