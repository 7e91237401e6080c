import { getNodeValue } from "jsonc-parser";
import { LIMITS, megabytes } from "../../content/limits";
import { ProblemList } from "../../content/problem";
import { decodeText, UTF_8 } from "../../content/read/decode";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import { quote } from "../../content/wording";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import type { Advice, ImportRequest } from "../types";

export const SAVE_AS = "Open it in a spreadsheet program and save it as .xlsx or as CSV (UTF-8).";

export type Input = { form: "zip"; bytes: Uint8Array } | { form: "text"; text: string };

/** Files are told by their first bytes, since a download's name is often wrong. */
const FOREIGN_FILES: readonly [signature: string, what: string, fix: string | Advice][] = [
  ["%PDF", "a PDF, which has no rows to read", "Ask for the spreadsheet that it was made from."],
  ["\xD0\xCF\x11\xE0", "an old Office file (.xls) or a workbook with a password", SAVE_AS],
  ["\xFF\xD8\xFF", "a photo, not a sheet", { to: "bring portraits", use: "photos" }],
  ["\x89PNG", "a picture, not a sheet", "Ask for the spreadsheet that it shows."],
  ["\x1F\x8B", "a compressed file", "Unpack it first."],
  ["{\\rt", "a Word document (RTF)", "Copy its table into a spreadsheet."],
];

export function tooLarge(file: string): ImportError {
  const limits = `${megabytes(LIMITS.textFileBytes)} for a text file and ${megabytes(LIMITS.workbookBytes)} unpacked for a workbook`;
  return new ImportError(
    `${file} is too large: the limit is ${limits}.`,
    "Save only the rows and columns that you need.",
  );
}

function decode({ bytes, fileName, encoding: named }: ImportRequest, problems: Findings): string {
  let decoded;
  try {
    decoded = decodeText(bytes, named);
  } catch {
    throw new ImportError(`${quote(named ?? "")} is not an encoding.`, "Name another.", {
      encoding: "windows-1250",
    });
  }
  const { text, encoding } = decoded;
  const others =
    "windows-1250 (Central Europe), windows-1251 (Cyrillic), windows-1254 (Turkish), windows-1256 (Arabic), gbk or shift_jis";
  const fix = { to: `name another, such as ${others}`, use: "encoding" } as const;
  if (named === undefined && encoding !== UTF_8)
    problems.note(
      `${fileName} is not UTF-8, and was read as ${encoding}. If letters look wrong, save it as CSV (UTF-8).`,
      fix,
    );
  return text;
}

export function readInput(request: ImportRequest, problems: Findings): Input {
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

export const tooManyRows = (file: string): ImportError =>
  new ImportError(
    `${file} has too many rows: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
    "Split it.",
  );

export function readJson(text: string, file: string): unknown {
  const syntax = new ProblemList();
  const root = parseJson(textFile(file, text), syntax)?.root;
  const [{ line, column, message } = {}] = syntax.all;
  if (!message) return root && getNodeValue(root);
  throw new ImportError(`${file}:${line}:${column} is broken JSON. ${message}`, "Download it again.");
}
