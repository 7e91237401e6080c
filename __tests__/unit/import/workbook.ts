import { strToU8, zipSync } from "fflate";

/** A shared text, a plain number, a number with its format, or a cell's own XML. */
export type Cell = string | number | [value: number, format: string] | { xml: string } | undefined;

export interface Worksheet {
  name?: string;
  rows: Cell[][];
  merged?: string[];
  hiddenRow?: number;
  /** Counted from 1. */
  hiddenColumn?: number;
  state?: "hidden";
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** The parts of an .xlsx file that the import reads. */
export function workbook(sheets: Worksheet[], from1904 = false): Uint8Array {
  const texts: string[] = [];
  const formats: string[] = [];
  function cellXml(cell: Cell, place: string): string {
    if (cell === undefined) return "";
    if (typeof cell === "string") return `<c r="${place}" t="s"><v>${texts.push(cell) - 1}</v></c>`;
    if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
    return Array.isArray(cell)
      ? `<c r="${place}" s="${formats.push(cell[1])}"><v>${cell[0]}</v></c>`
      : cell.xml;
  }
  const parts: Record<string, string> = {};
  sheets.forEach(({ rows, merged = [], hiddenRow, hiddenColumn }, index) => {
    const data = rows.map((cells, at) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${at + 1}`));
      return `<row r="${at + 1}" hidden="${hiddenRow === at + 1}">${xml.join("")}</row>`;
    });
    const columns = hiddenColumn ? `<col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/>` : "";
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
    parts[`xl/worksheets/s${index}.xml`] =
      `<worksheet><cols>${columns}</cols><sheetData>${data.join("")}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
  });
  const names = sheets.map(
    ({ name = "Sheet1", state = "visible" }, index) =>
      `<x:sheet name="${name}" state="${state}" r:id="r${index}"/>`,
  );
  const links = sheets.map(
    (_, index) => `<Relationship Id="r${index}" Type="a/worksheet" Target="worksheets/s${index}.xml"/>`,
  );
  const codes = formats.map(
    (code, index) => `<numFmt numFmtId="${200 + index}" formatCode="${escaped(code)}"/>`,
  );
  const styles = formats.map((_, index) => `<xf numFmtId="${200 + index}"/>`);
  parts["xl/workbook.xml"] =
    `<x:workbook><x:workbookPr date1904="${from1904}"/><x:sheets>${names.join("")}</x:sheets></x:workbook>`;
  parts["xl/_rels/workbook.xml.rels"] = `<Relationships>${links.join("")}
    <Relationship Id="t" Type="a/sharedStrings" Target="/xl/sharedStrings.xml"/>
    <Relationship Id="s" Type="a/styles" Target="styles.xml"/></Relationships>`;
  parts["xl/sharedStrings.xml"] =
    `<sst>${texts.map((text) => `<si><t>${escaped(text)}</t></si>`).join("")}</sst>`;
  parts["xl/styles.xml"] =
    `<styleSheet><numFmts>${codes.join("")}</numFmts><cellXfs><xf/>${styles.join("")}</cellXfs></styleSheet>`;
  return zip(parts);
}

export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
