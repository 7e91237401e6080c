import { dirname, resolve } from "pathe";
import { baseName } from "../../content/read/file-names";
import { ImportError } from "../import-error";
import { cleanCell } from "../../content/export/columns";
import { SAVE_AS } from "./file";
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
import {
  type CellStyle,
  formatPlainNumber,
  readSharedTexts,
  readStyles,
  type Run,
  textGatherer,
} from "./xlsx-values";
import { type Attributes, elementsNamed, isTrue, walkXml } from "./xml";
import { unzipTexts } from "./zip";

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

function rangeOf(reference = ""): Range {
  const [, left = "", top, right = left, bottom = top] =
    /^([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?$/.exec(reference) ?? [];
  return { left: columnIndex(left), right: columnIndex(right), top: Number(top), bottom: Number(bottom) };
}

function readWorksheet(xml: string, relations: Relations, lookups: Lookups): Grid {
  const hiddenColumns = new Set<number>();
  const rows = new Map<number, GridRow>();
  const inline = textGatherer();
  let row: GridRow = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = "";
  walkXml(xml, {
    open: (name, attributes) => {
      inline.open(name, attributes);
      if (name === "mergeCell") mergeCells(rows, rangeOf(attributes.ref));
      if (name === "col" && isHidden(attributes))
        addColumns(hiddenColumns, Number(attributes.min) - 1, Number(attributes.max) - 1);
      if (name === "hyperlink") {
        const { left, top } = rangeOf(attributes.ref);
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
  function relationsOf(part: string): Relations {
    const xml = parts.get(`${dirname(part)}/_rels/${baseName(part)}.rels`) ?? "";
    return new Map(elementsNamed(xml, "Relationship").map((relation) => [relation.Id, relation]));
  }
  const relations = relationsOf("xl/workbook.xml");
  const nameOf = (relation?: Attributes): string =>
    resolve("/xl", relation?.Target ?? "")
      .slice(1)
      .toLowerCase();
  const ofType = (type: string): string =>
    parts.get(nameOf([...relations.values()].find(({ Type }) => Type?.endsWith(type)))) ?? "";
  const from1904 = isTrue(elementsNamed(book, "workbookPr")[0]?.date1904);
  const lookups = {
    texts: readSharedTexts(ofType("/sharedStrings")),
    styles: readStyles(ofType("/styles"), from1904),
  };
  return elementsNamed(book, "sheet")
    .filter(({ state = "visible" }) => state === "visible")
    .map((sheet) => {
      const part = nameOf(relations.get(relationId(sheet)));
      const xml = parts.get(part);
      // Each part is read once at most, however often the workbook names it.
      if (xml === undefined || !parts.delete(part)) throw new Error(`${part} is missing.`);
      return { name: sheet.name, ...readWorksheet(xml, relationsOf(part), lookups) };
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
