import path from "node:path";
import { LIMITS } from "../../content/limits";
import { SAVE_AS } from "../input";
import { ImportError } from "../import-error";
import { cleanText } from "../values/text";
import { columnIndex, type Grid, type GridRow, HEADER_REACH } from "./grid";
import { readSharedTexts, readStyles, type ShowNumber, textGatherer } from "./xlsx-values";
import { type Attributes, elementsNamed, isTrue, walkXml } from "./xml";
import { unzipTexts } from "./zip";

type ReadPart = (name: string) => Promise<string>;

// The ready-made readers either hide number formats and merged cells or are no longer maintained.

const MOST_COLUMNS = 16_384;

interface Lookups {
  texts: string[];
  styles: ShowNumber[];
}

function cellText({ t: type = "n", s: style = "0" }: Attributes, value: string, lookups: Lookups): string {
  if (value === "") return "";
  if (type === "s") return lookups.texts[Number(value)] ?? "";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type === "d") return value.replace(/Z$/, "").replace(/^T/, "");
  const show = lookups.styles[Number(style)];
  return type === "n" && show && Number.isFinite(Number(value)) ? show(Number(value)) : value;
}

/** A cell merged down several rows, such as a date, holds for each of them. */
function fillDown(rows: ReadonlyMap<number, GridRow>, range: string): void {
  const [, letters = "", top, bottom] = /^([A-Z]{1,3})(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
  const column = columnIndex(letters);
  const text = rows.get(Number(top))?.cells[column];
  const last = Math.min(Number(bottom), Number(top) + LIMITS.listEntries);
  for (let number = Number(top) + 1; text && number <= last; number++) {
    const row = rows.get(number);
    if (row) row.cells[column] ??= text;
  }
}

function readRows(xml: string, lookups: Lookups): GridRow[] {
  const rows = new Map<number, GridRow>();
  const inline = textGatherer();
  let row: GridRow = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = "";
  walkXml(xml, {
    open: (name, attributes) => {
      inline.open(name, attributes);
      if (name === "mergeCell") fillDown(rows, attributes.ref ?? "");
      if (name === "row") {
        row = {
          number: Number(attributes.r ?? row.number + 1),
          cells: [],
          hidden: isTrue(attributes.hidden),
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
      // A formula that was never calculated has no value, which must not pass for an empty cell.
      if (name === "f") value = "#VALUE!";
      if (name === "v" && (text !== "" || cell.t === "str")) value = text;
      if (name !== "c") return;
      const shown = cleanText(inline.take() || cellText(cell, value, lookups));
      if (shown === "" || column >= MOST_COLUMNS || rows.size > LIMITS.listEntries + HEADER_REACH) return;
      row.cells[column] = shown;
      rows.set(row.number, row);
    },
  });
  return [...rows.values()];
}

async function readGrids(part: ReadPart, file: string): Promise<Grid[]> {
  const book = await part("xl/workbook.xml");
  if (book === "") {
    const isOds = (await part("mimetype")).includes("opendocument");
    throw new ImportError(
      `${file} is ${isOds ? "an OpenDocument file (.ods)" : "not an .xlsx workbook"}. ${SAVE_AS}`,
    );
  }
  const links = elementsNamed(await part("xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (matches: (link: Attributes) => boolean | undefined): Promise<string> =>
    part(path.posix.resolve("/xl", links.find(matches)?.Target ?? "").slice(1));
  const from1904 = isTrue(elementsNamed(book, "workbookPr")[0]?.date1904);
  const lookups = {
    texts: readSharedTexts(await linked((link) => link.Type?.endsWith("/sharedStrings"))),
    styles: readStyles(await linked((link) => link.Type?.endsWith("/styles")), from1904),
  };
  const grids: Grid[] = [];
  for (const sheet of elementsNamed(book, "sheet")) {
    if ((sheet.state ?? "visible") !== "visible") continue;
    const id = Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1];
    grids.push({ name: sheet.name, rows: readRows(await linked((link) => link.Id === id), lookups) });
  }
  return grids;
}

/** The visible worksheets of a workbook. */
export async function readWorkbook(bytes: Buffer, file: string): Promise<Grid[]> {
  try {
    const parts = unzipTexts(bytes, file);
    return await readGrids(async (name) => parts.get(name.toLowerCase()) ?? "", file);
  } catch (error) {
    if (error instanceof ImportError) throw error;
    throw new ImportError(
      `${file} is damaged or only partly downloaded. Download it again, or save it as CSV.`,
    );
  }
}
