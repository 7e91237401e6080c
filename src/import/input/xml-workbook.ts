import { cleanCell } from "../../content/export/columns";
import {
  addColumns,
  type Grid,
  type GridRow,
  markStruck,
  mergeCells,
  MOST_COLUMNS,
  MOST_ROWS,
  type Range,
  STRUCK_END,
  STRUCK_START,
  tooManyColumns,
} from "./grid";
import { formatPlainNumber } from "./xlsx";
import { isTrue, walkXml } from "./xml";

export const isXmlWorkbook = (text: string): boolean =>
  text.trimStart().startsWith("<") &&
  text.slice(0, 2000).includes("urn:schemas-microsoft-com:office:spreadsheet");

/** Excel 2003's XML, which is what Microsoft CMT exports under the name .xls. */
export function readXmlWorkbook(xml: string): Grid[] {
  const grids: Grid[] = [];
  let rows = new Map<number, GridRow>();
  let merged: Range[] = [];
  let row: GridRow = { number: 0, cells: [] };
  let [column, next, name, inComment] = [0, 0, "", false];
  let hiddenColumns = new Set<number>();
  let isSheetHidden = false;
  const struckStyles = new Set<string | undefined>();
  let style: string | undefined;
  let isNumber = false;
  // The styled runs of a cell are elements inside its text. The font of a style has no content, and stays.
  const plain = xml
    .replace(/<(\/?)(?:html:)?S>/g, (_, slash: string) => (slash ? STRUCK_END : STRUCK_START))
    .replace(/<\/?(?:html:)?(?:Font|B|I|U|Sub|Sup)\b[^<>]*(?<!\/)>/g, "");
  walkXml(plain, {
    open: (element, attributes) => {
      const value = (key: string): string | undefined => attributes[`ss:${key}`] ?? attributes[key];
      inComment ||= element === "Comment";
      if (element === "Data") isNumber = value("Type") === "Number";
      if (element === "Style") style = value("ID");
      if (element === "Font" && isTrue(value("StrikeThrough"))) struckStyles.add(style);
      if (element === "Worksheet") {
        [rows, merged, row, name] = [new Map(), [], { number: 0, cells: [] }, value("Name") ?? ""];
        [hiddenColumns, isSheetHidden, next] = [new Set(), false, 0];
      }
      if (element === "Column") {
        const first = Number(value("Index") ?? next + 1) - 1;
        next = first + Number(value("Span") ?? 0) + 1;
        if (isTrue(value("Hidden"))) addColumns(hiddenColumns, first, next - 1);
      }
      if (element === "Row") {
        row = {
          number: Number(value("Index") ?? row.number + 1),
          cells: [],
          hidden: isTrue(value("Hidden")),
        };
        next = 0;
      }
      if (element !== "Cell") return;
      column = Number(value("Index") ?? next + 1) - 1;
      style = value("StyleID");
      const [right, bottom] = [
        column + Number(value("MergeAcross") ?? 0),
        row.number + Number(value("MergeDown") ?? 0),
      ];
      next = right + 1;
      if (right > column || bottom > row.number)
        merged.push({ left: column, right, top: row.number, bottom });
      if (value("HRef")) (row.links ??= [])[column] = value("HRef");
    },
    close: (element, text) => {
      if (element === "Comment") inComment = false;
      if (element === "Visible") isSheetHidden = text.includes("Hidden");
      if (element === "Worksheet" && !isSheetHidden) {
        for (const range of merged) mergeCells(rows, range);
        grids.push({ name, rows: [...rows.values()], hiddenColumns });
      }
      const stored = element === "Data" && !inComment ? cleanCell(text) : "";
      if (stored === "" || rows.size > MOST_ROWS) return;
      const shown =
        isNumber && Number.isFinite(Number(stored))
          ? formatPlainNumber(Number(stored))
          : stored.replace(/^(\d{4}-\d\d-\d\d)T00:00:00\.000$/, "$1");
      if (!(column < MOST_COLUMNS)) throw tooManyColumns(row.number);
      row.cells[column] = struckStyles.has(style) ? markStruck(shown) : shown;
      rows.set(row.number, row);
    },
  });
  return grids;
}
