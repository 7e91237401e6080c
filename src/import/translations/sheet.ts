// The sheet that goes out to a translator, and how it is read when it comes back.
import { getLanguageLabel } from "../../changes/languages";
import { cleanCell, isStamp, STAMP_HEADER, STAMP_START, unescapeFormula } from "../../content/export/columns";
import { type SheetFormat, writeSheet } from "../../content/export/export-list";
import { quote } from "../../content/wording";
import { formatHashes, type Hashes, hashText, parseHashes } from "../../lib/text/hashes";
import { groupBy } from "../../lib/util/group-by";
import { Findings } from "../findings";
import { ImportError } from "../import-error";
import { readCsv } from "../input/csv";
import { readInput, tooManyRows } from "../input/file";
import { type Grid, type GridRow, HEADER_REACH, MOST_ROWS } from "../input/grid";
import { readWorkbook } from "../input/xlsx";
import { isXmlWorkbook, readXmlWorkbook } from "../input/xml-workbook";
import { FORMULA_ERROR, GARBLED } from "../rows/cells";
import type { ImportProblem, ImportRequest } from "../types";
import { findLanguage } from "../../content/language-names";
import { oneLine, toPlainAscii } from "../values/text";
import { validateTranslation } from "./edits";
import type { Translatable } from "./translatable";
import { toOtherForm } from "../../content/model/words";

/** The language of the originals, and the one that they are translated into. */
export interface Direction {
  main: string;
  language: string;
}

/** A spreadsheet may change the spaces and line breaks of a cell, so texts are compared without them. */
const toCellKey = (text: string): string => oneLine(cleanCell(text));

const hashCell = (text: string): string => hashText(toCellKey(text));

function writeNote({ former, path, phrase, isMarkdown, isOptional }: Translatable): string {
  const notes = [
    former && (former.original ? `Changed. It was: ${former.original}` : "Changed since it was translated."),
    phrase?.hint,
    isOptional && "It may stay as it is: leave the translation empty.",
    !path && 'A whole page. Start with its title, after "# ".',
    isMarkdown && "Markdown: keep marks such as ** and the addresses of links.",
  ];
  return notes.filter(Boolean).join("\n");
}

/**
 * The earlier translation of a changed text has a column of its own, so that it never comes back unread. One that is
 * not saved yet goes out too, but the stamp names the saved one, so it comes back as new if it was never saved.
 */
export function writeTranslationSheet(
  items: readonly Translatable[],
  { main, language }: Direction,
  format: SheetFormat,
  getUnsaved?: (item: Translatable) => string | undefined,
): Promise<Uint8Array> {
  const headers = [
    "Where",
    `Original (${getLanguageLabel(main)})`,
    `Translation (${getLanguageLabel(language)})`,
    "Note",
    "Earlier translation",
    STAMP_HEADER,
  ];
  const rows = items.map((item) => {
    const { where, original, translation, former, path, file, phrase } = item;
    const stamp = {
      language,
      translation: hashCell(translation),
      ...(!path && { page: hashText(file) }),
      ...(phrase && { phrase: phrase.key }),
    };
    return [
      where,
      original,
      getUnsaved?.(item) ?? translation,
      writeNote(item),
      former?.translation ?? "",
      STAMP_START + formatHashes(stamp),
    ];
  });
  return writeSheet("translations", headers, rows, format, true);
}

interface Header {
  row: GridRow;
  originalAt: number;
  translationAt: number;
}

/** A row that went out is known by its stamp, also where a sort has put it above the header. */
const isStamped = ({ cells }: GridRow): boolean => cells.some(isStamp);

/** A translator may retype the headers in their own language, or make a sheet with just "English" and "Spanish". */
function findHeader({ rows }: Grid, { main, language }: Direction): Header | undefined {
  for (const row of rows.filter((each) => !isStamped(each)).slice(0, HEADER_REACH)) {
    const words = Array.from(row.cells, (cell = "") =>
      toPlainAscii(cell.slice(0, 60)).replace(/[_*]/g, " ").trim(),
    );
    const findColumn = (pattern: RegExp, code: string): number => {
      const named = words.findIndex((word) => pattern.test(word));
      return named >= 0 ? named : words.findIndex((word) => word && isVariantOf(findLanguage(word), code));
    };
    const originalAt = findColumn(/\b(original|source)|^text[eo]?s?$/, main);
    const translationAt = findColumn(/^(translat(ion|ed)|tradu|ubersetzung|target)/, language);
    if (originalAt >= 0 && translationAt >= 0 && originalAt !== translationAt)
      return { row, originalAt, translationAt };
  }
  return undefined;
}

const isVariantOf = (a: string | undefined, b: string): boolean => a?.split("-")[0] === b.split("-")[0];

interface SheetRow {
  where: string;
  line: number;
  original: string;
  translation: string;
  stamp: Hashes;
  cells: GridRow["cells"];
}

export type SheetFile = Pick<ImportRequest, "fileName" | "bytes" | "encoding">;

function readRows(file: SheetFile, direction: Direction, findings: Findings): SheetRow[] {
  const input = readInput({ kind: "translations", ...file }, findings);
  let grids: Grid[];
  if (input.form === "zip") grids = readWorkbook(input.bytes, file.fileName);
  else if (isXmlWorkbook(input.text)) grids = readXmlWorkbook(input.text);
  else
    grids = [
      readCsv(input.text, (grid) => Number(grid.rows.some(isStamped) || !!findHeader(grid, direction))),
    ];
  const tables = grids.flatMap((grid) => {
    const header = findHeader(grid, direction);
    return header ? { ...grid, header } : [];
  });
  if (tables.length === 0)
    throw new ImportError(
      `${file.fileName} has no columns headed "Original" and "Translation".`,
      "Type those headers above the two columns.",
    );
  return tables.flatMap(({ name, rows, header }) => {
    if (rows.length >= MOST_ROWS) throw tooManyRows(file.fileName);
    const { row: top, originalAt, translationAt } = header;
    const named = findLanguage(/\((.+)\)/.exec(top.cells[translationAt] ?? "")?.[1] ?? "");
    const body = rows.filter(
      (row) => isStamped(row) || (row.number > top.number && row.cells[originalAt] !== top.cells[originalAt]),
    );
    return body.map(({ number, cells }) => {
      const stamp = parseHashes(cells.find(isStamp) ?? "");
      const other = stamp.language ?? (isVariantOf(named, direction.language) ? undefined : named);
      if (other && other !== direction.language)
        throw new ImportError(
          `${file.fileName} is a sheet for ${getLanguageLabel(other)}, not for ${getLanguageLabel(direction.language)}.`,
          "Choose that language, or another sheet.",
        );
      const [original = "", translation = ""] = [cells[originalAt], cells[translationAt]];
      const where = tables.length > 1 ? `Row ${number} of ${quote(name ?? "")}` : `Row ${number}`;
      // A CSV file guards against formulas with an apostrophe, which stays when it is saved as a workbook.
      return { where, line: number, original, translation: unescapeFormula(translation), stamp, cells };
    });
  });
}

/** Excel's plain "CSV" writes a question mark for each letter that Windows' own alphabet lacks. */
const LOST_LETTERS = /\uFFFD|(?<![\p{L}?])\?{2}|\?{4}/u;

/** Why a cell cannot be a translation, with the way out. */
function findFault(item: Translatable, translation: string): [message: string, fix: string] | undefined {
  if (FORMULA_ERROR.test(translation))
    return [
      `Its formula gives ${translation}.`,
      "Type an apostrophe before a text that starts with =, + or -.",
    ];
  if (LOST_LETTERS.test(translation) && !LOST_LETTERS.test(item.original))
    return [`${quote(translation)} has lost its letters.`, "Save the sheet as .xlsx or as CSV (UTF-8)."];
  const fault = validateTranslation(item, translation);
  if (!fault) return undefined;
  return item.phrase
    ? [
        `${quote(translation)} ${fault}.`,
        `Keep what stands between { and } as it is in ${quote(item.original)}.`,
      ]
    : [`This page ${fault}.`, 'Start it with a line like "# Title", and put the text below.'];
}

/** Which of the items with a row's original it translates. Several phrases and a text may have the same wording. */
function chooseItems(alike: readonly Translatable[], { original, stamp, cells }: SheetRow): Translatable[] {
  const named = alike.filter(({ where }) => cells.includes(where));
  const candidates =
    named.length > 0 ? named : alike.filter(({ phrase }) => !stamp.language || phrase?.key === stamp.phrase);
  const texts = candidates.filter(({ phrase }) => !phrase);
  // Two editions may have the same page, and two texts may differ only in their line breaks.
  const exact = texts.filter((item) =>
    item.path ? cleanCell(item.original) === unescapeFormula(original) : hashText(item.file) === stamp.page,
  );
  // A row with only its two cells cannot tell plural forms apart, and one for a text replaces no phrase's translation.
  const getStem = ({ phrase }: Translatable): string | undefined => phrase && toOtherForm(phrase.key);
  const phrases = candidates.filter(
    (item) =>
      item.phrase &&
      !(texts.length > 0 && item.translation) &&
      !candidates.some((other) => other !== item && getStem(other) === getStem(item)),
  );
  return [...(exact.length > 0 ? exact : texts), ...phrases];
}

export interface ReturnedRow {
  where: string;
  item: Translatable;
  translation: string;
}

export interface ReturnedSheet {
  /** The rows that bring something new. */
  rows: ReturnedRow[];
  /** The rows that would replace a translation that was made after the sheet went out. */
  clashes: ReturnedRow[];
  /** The rows whose original is no longer on the site. Each has a warning among the problems. */
  strays: Pick<SheetRow, "original" | "translation">[];
  /** With an error among them, nothing of the sheet is to be used. */
  problems: ImportProblem[];
}

/** Finds each row's text in the list by its original. It throws an ImportError for a file that is no such sheet. */
export function readTranslationSheet(
  file: SheetFile,
  items: readonly Translatable[],
  direction: Direction,
): ReturnedSheet {
  const findings = new Findings(file.fileName);
  const sheet: ReturnedSheet = { rows: [], clashes: [], strays: [], problems: findings.problems };
  const itemsByOriginal = groupBy(items, ({ original }) => toCellKey(original));
  function findAlike(original: string): Translatable[] {
    const key = toCellKey(original);
    return itemsByOriginal.get(key) ?? itemsByOriginal.get(unescapeFormula(key)) ?? [];
  }

  const taken = new Map<Translatable, SheetRow>();
  for (const row of readRows(file, direction, findings)) {
    const { where, line, original, translation, stamp } = row;
    // A cell that is as it went out must not undo what has been corrected on the site since.
    if (!translation || hashCell(translation) === stamp.translation) continue;
    const report = (severity: ImportProblem["severity"], message: string, fix: string): void =>
      void sheet.problems.push({ severity, where, line, message, fix, file: file.fileName });
    const alike = findAlike(original);
    const found = chooseItems(alike, row);
    if (found.length === 0 && alike.length > 0 && !stamp.language) {
      report(
        "warning",
        `${quote(original)} has several plural forms, and this row does not say which it is, so it was left out.`,
        'Keep the column "Where" of the sheet that went out.',
      );
      continue;
    }
    if (found.length === 0 && original && !stamp.phrase)
      sheet.strays.push({ original: unescapeFormula(original), translation });
    if (found.length === 0)
      report(
        "warning",
        original
          ? `The site no longer has the original ${quote(original)}, so this translation was left out.`
          : `${quote(translation)} has no original beside it, so it was left out.`,
        "It has changed on the site or in the sheet. A new sheet has the text as it is now.",
      );
    else if (GARBLED.test(translation))
      report("warning", `The letters of ${quote(translation)} look garbled.`, "Correct them in the sheet.");
    for (const item of found) {
      const [fault, earlier] = [findFault(item, translation), taken.get(item)];
      taken.set(item, row);
      if (fault) report("error", ...fault);
      else if (earlier && earlier.translation !== translation)
        report(
          "error",
          `${earlier.where} translates ${quote(original)} differently.`,
          "Keep one of the two.",
        );
      else if (!earlier && translation !== cleanCell(item.translation)) {
        const isNewer =
          item.translation && stamp.translation && stamp.translation !== hashCell(item.translation);
        (isNewer ? sheet.clashes : sheet.rows).push({ where, item, translation });
      }
    }
  }
  return sheet;
}
