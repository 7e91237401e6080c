import { dirname, resolve } from "pathe";
import { baseName } from "../../content/read/file-names";
import { ImportError } from "../import-error";
import { cleanCell } from "../../content/export/columns";
import { SAVE_AS, tooLarge } from "./file";
import {
  addColumns,
  columnIndex,
  type Grid,
  type GridRow,
  markStruck,
  mergeCells,
  MOST_COLUMNS,
  MOST_ROWS,
  type Range,
  tooManyColumns,
} from "./grid";
import { type Attributes, elementsNamed, isTrue, walkXml, type XmlVisitor } from "./xml";
import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";
import { strFromU8, Unzip, UnzipInflate, unzipSync } from "fflate";
import { LIMITS } from "../../content/limits";

/** A chunk unpacks to a thousand times its size at most, which bounds the work between two checks. */
const CHUNK_BYTES = 16_384;

const isText = (name: string): boolean => /\.(?:xml|rels)$|^mimetype$/i.test(name);

/** The XML parts of an archive, by their names in lower case. Throws where a part is not of its declared size. */
function unzipTexts(bytes: Uint8Array, file: string): Map<string, string> {
  const declared = new Map<string, number>();
  unzipSync(bytes, { filter: ({ name, originalSize }) => !declared.set(name, originalSize) });
  if ([...declared.values()].reduce((sum, size) => sum + size, 0) > LIMITS.workbookBytes)
    throw tooLarge(file);
  const texts = new Map<string, string>();
  const unzip = new Unzip((entry) => {
    const size = isText(entry.name) ? declared.get(entry.name) : undefined;
    declared.delete(entry.name);
    const part = new Uint8Array(size ?? 0);
    let filled = 0;
    if (size === undefined) return;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      // This throws for a part that outgrows its declared size.
      part.set(chunk, filled);
      filled += chunk.length;
      if (isLast && filled === size) texts.set(entry.name.toLowerCase(), strFromU8(part));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
  return texts;
}

const DAYS_FROM_1900_TO_1904 = 1462;

type ShowNumber = (value: number) => string;

/** A file may store 30 as "3.0E+01", and 0.3 with a rounding error after the 15 digits that Excel shows. */
export const formatPlainNumber: ShowNumber = (value) => String(Number(value.toPrecision(15)));

/** Dates come out as ISO, whatever they look like in Excel; an id keeps its zeros, and a price its currency. */
function createNumberFormatter(pattern: string, from1904: boolean): ShowNumber {
  const { type, isDate } = getFormatInfo(isValidFormat(pattern) ? pattern : "General");
  if (!isDate) {
    const pads = type === "number" && pattern.includes("0") && !/[.#]/.test(pattern.replace(/"[^"]*"/g, ""));
    const isPrice = isValidFormat(pattern) && /\p{Sc}(?!-)|"[A-Z ]{3,4}"/u.test(pattern);
    return (value) =>
      isPrice || (pads && Number.isInteger(value)) ? format(pattern, value) : formatPlainNumber(value);
  }
  return (value) => {
    const rounded = Math.round(value * 24 * 60) / (24 * 60);
    if (value < 0) return String(value);
    if (value < 366) return format("[hh]:mm", rounded);
    const hasTime = type !== "date" || !Number.isInteger(rounded);
    return format(
      hasTime ? "yyyy-mm-dd hh:mm" : "yyyy-mm-dd",
      rounded + (from1904 ? DAYS_FROM_1900_TO_1904 : 0),
    );
  };
}

export interface CellStyle {
  showNumber: ShowNumber;
  isStruck: boolean;
}

/** `<strike/>` is on unless it says `val="0"`. */
const isOn = ({ val = "1" }: Attributes): boolean => isTrue(val);

function readStyles(xml: string, from1904: boolean): CellStyle[] {
  const patterns = new Map<string | undefined, string | undefined>();
  const struckFonts: boolean[] = [];
  const styles: Attributes[] = [];
  let section = "";
  walkXml(xml, {
    open: (name, attributes) => {
      if (["numFmts", "fonts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) section = name;
      if (name === "numFmt" && section === "numFmts")
        patterns.set(attributes.numFmtId, attributes.formatCode);
      if (name === "font" && section === "fonts") struckFonts.push(false);
      if (name === "strike" && section === "fonts") struckFonts[struckFonts.length - 1] = isOn(attributes);
      if (name === "xf" && section === "cellXfs") styles.push(attributes);
    },
  });
  return (styles.length > 0 ? styles : [{}]).map(({ numFmtId = "0", fontId = "0" }) => ({
    showNumber: createNumberFormatter(patterns.get(numFmtId) ?? getFormatFromId(Number(numFmtId)), from1904),
    isStruck: struckFonts[Number(fontId)] ?? false,
  }));
}

/** A part of a cell's text. One with no font of its own has no `isStruck`, and follows the cell's style. */
export interface Run {
  text: string;
  isStruck?: boolean;
}

/**
 * Collects the styled parts of a cell's text, without Japanese pronunciation guides. `take` returns the parts so far
 * and clears them.
 */
function createTextCollector(): Required<XmlVisitor> & { take: () => Run[] } {
  const runs: Run[] = [];
  let inGuide = false;
  let isStruck: boolean | undefined;
  return {
    open: (name, attributes) => {
      inGuide ||= name === "rPh";
      if (name === "rPr") isStruck = false;
      if (name === "strike") isStruck = isOn(attributes);
    },
    close: (name, text) => {
      if (name === "rPh") inGuide = false;
      if (name === "r") isStruck = undefined;
      if (name === "t" && !inGuide && text) runs.push({ text, isStruck });
    },
    take: () => runs.splice(0),
  };
}

function readSharedTexts(xml: string): Run[][] {
  const texts: Run[][] = [];
  const gatherer = createTextCollector();
  walkXml(xml, {
    open: gatherer.open,
    close: (name, text) => (name === "si" ? void texts.push(gatherer.take()) : gatherer.close(name, text)),
  });
  return texts;
}

// The ready-made readers lose merged cells, hyperlinks or number formats, or fail on namespace prefixes.

interface Lookups {
  texts: Run[][];
  styles: CellStyle[];
}

/** The relationships of a part: its other parts, and the addresses of its hyperlinks. */
type Relations = Map<string | undefined, Attributes>;

const relationId = (attributes: Attributes): string | undefined =>
  Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];

function valueText({ t: type = "n", s: style = "0" }: Attributes, value: string, lookups: Lookups): string {
  if (value === "") return "";
  if (type === "s") return "#REF!";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type === "d") return value.replace(/Z$/, "").replace(/^T/, "");
  const show = lookups.styles[Number(style)]?.showNumber ?? formatPlainNumber;
  return type === "n" && Number.isFinite(Number(value)) ? show(Number(value)) : value;
}

function cellText(cell: Attributes, value: string, inline: Run[], lookups: Lookups): string {
  const shared = cell.t === "s" && value !== "" ? lookups.texts[Number(value)] : undefined;
  const runs = inline.length > 0 ? inline : (shared ?? [{ text: valueText(cell, value, lookups) }]);
  const isCellStruck = lookups.styles[Number(cell.s ?? 0)]?.isStruck;
  return runs.map(({ text, isStruck = isCellStruck }) => (isStruck ? markStruck(text) : text)).join("");
}

/** A row or a column that is dragged shut has no size, and not every program marks it as hidden. */
const isHidden = ({ hidden, ht, width }: Attributes): boolean => isTrue(hidden) || Number(ht ?? width) === 0;

function parseRange(reference = ""): Range {
  const [, left = "", top, right = left, bottom = top] =
    /^([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?$/.exec(reference) ?? [];
  return { left: columnIndex(left), right: columnIndex(right), top: Number(top), bottom: Number(bottom) };
}

function readWorksheet(xml: string, relations: Relations, lookups: Lookups): Grid {
  const hiddenColumns = new Set<number>();
  const rows = new Map<number, GridRow>();
  const inline = createTextCollector();
  let row: GridRow = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = "";
  walkXml(xml, {
    open: (name, attributes) => {
      inline.open(name, attributes);
      if (name === "mergeCell") mergeCells(rows, parseRange(attributes.ref));
      if (name === "col" && isHidden(attributes))
        addColumns(hiddenColumns, Number(attributes.min) - 1, Number(attributes.max) - 1);
      if (name === "hyperlink") {
        const { left, top } = parseRange(attributes.ref);
        const [linked, target] = [rows.get(top), relations.get(relationId(attributes))?.Target];
        if (linked && target)
          (linked.links ??= [])[left] = target + (attributes.location ? `#${attributes.location}` : "");
      }
      if (name === "row") {
        row = {
          number: Number(attributes.r ?? row.number + 1),
          cells: [],
          hidden: isHidden(attributes),
        };
        column = -1;
      }
      if (name === "c") {
        [cell, value] = [attributes, ""];
        column = attributes.r ? columnIndex(attributes.r.replace(/\d+/, "")) : column + 1;
      }
    },
    close: (name, text) => {
      inline.close(name, text);
      if (name === "f") {
        // A formula that was never calculated has no value, which must not pass for an empty cell.
        value = "#VALUE!";
        const target = /^HYPERLINK\("([^"]+)"[,;)]/i.exec(text)?.[1];
        if (target) (row.links ??= [])[column] = target;
      }
      if (name === "v" && (text !== "" || cell.t === "str")) value = text;
      if (name !== "c") return;
      const shown = cleanCell(cellText(cell, value, inline.take(), lookups));
      if (shown === "" || rows.size > MOST_ROWS) return;
      if (column >= MOST_COLUMNS) throw tooManyColumns(row.number);
      row.cells[column] = shown;
      rows.set(row.number, row);
    },
  });
  return { rows: [...rows.values()], hiddenColumns };
}

function readGrids(parts: Map<string, string>, file: string): Grid[] {
  const book = parts.get("xl/workbook.xml");
  if (book === undefined) {
    const isOds = parts.get("mimetype")?.includes("opendocument");
    const other = parts.has("word/document.xml") ? "a Word document" : "a zip file, not an .xlsx workbook";
    throw new ImportError(`${file} is ${isOds ? "an OpenDocument file (.ods)" : other}.`, SAVE_AS);
  }
  function readRelations(part: string): Relations {
    const xml = parts.get(`${dirname(part)}/_rels/${baseName(part)}.rels`) ?? "";
    return new Map(elementsNamed(xml, "Relationship").map((relation) => [relation.Id, relation]));
  }
  const relations = readRelations("xl/workbook.xml");
  const getPartName = (relation?: Attributes): string =>
    resolve("/xl", relation?.Target ?? "")
      .slice(1)
      .toLowerCase();
  const ofType = (type: string): string =>
    parts.get(getPartName([...relations.values()].find(({ Type }) => Type?.endsWith(type)))) ?? "";
  const from1904 = isTrue(elementsNamed(book, "workbookPr")[0]?.date1904);
  const lookups = {
    texts: readSharedTexts(ofType("/sharedStrings")),
    styles: readStyles(ofType("/styles"), from1904),
  };
  return elementsNamed(book, "sheet")
    .filter(({ state = "visible" }) => state === "visible")
    .map((sheet) => {
      const part = getPartName(relations.get(relationId(sheet)));
      const xml = parts.get(part);
      // Each part is read once at most, however often the workbook names it.
      if (xml === undefined || !parts.delete(part)) throw new Error(`${part} is missing.`);
      return { name: sheet.name, ...readWorksheet(xml, readRelations(part), lookups) };
    });
}

/** The visible worksheets of a workbook. */
export function readWorkbook(bytes: Uint8Array, file: string): Grid[] {
  try {
    return readGrids(unzipTexts(bytes, file), file);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      `${file} is damaged or only partly downloaded.`,
      "Download it again, or save it as CSV.",
    );
  }
}
