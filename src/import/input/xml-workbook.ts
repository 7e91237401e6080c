import { cleanCell } from "../values/text";
import {
  type Grid,
  type GridRow,
  mergeCells,
  MOST_COLUMNS,
  MOST_ROWS,
  type Range,
  tooManyColumns,
} from "./grid";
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
  // The styled runs of a cell are elements inside its text.
  const plain = xml.replace(/<\/?(?:html:)?(?:Font|B|I|U|S|Sub|Sup)\b[^<>]*>/g, "");
  walkXml(plain, {
    open: (element, attributes) => {
      const value = (key: string): string | undefined => attributes[`ss:${key}`] ?? attributes[key];
      inComment ||= element === "Comment";
      if (element === "Worksheet")
        [rows, merged, row, name] = [new Map(), [], { number: 0, cells: [] }, value("Name") ?? ""];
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
      if (element === "Worksheet") {
        for (const range of merged) mergeCells(rows, range);
        grids.push({ name, rows: [...rows.values()] });
      }
      const shown =
        element === "Data" && !inComment
          ? cleanCell(text).replace(/^(\d{4}-\d\d-\d\d)T00:00:00\.000$/, "$1")
          : "";
      if (shown === "" || rows.size > MOST_ROWS) return;
      if (!(column < MOST_COLUMNS)) throw tooManyColumns(row.number);
      row.cells[column] = shown;
      rows.set(row.number, row);
    },
  });
  return grids;
}
