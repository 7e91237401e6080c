import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";
import { type Attributes, isTrue, walkXml, type XmlVisitor } from "./xml";

const DAYS_FROM_1900_TO_1904 = 1462;

type ShowNumber = (value: number) => string;

/** A file may store 30 as "3.0E+01", and 0.3 with a rounding error after the 15 digits that Excel shows. */
export const formatPlainNumber: ShowNumber = (value) => String(Number(value.toPrecision(15)));

/** Dates come out as ISO, whatever they look like in Excel; an id keeps its zeros, and a price its currency. */
function numberShower(pattern: string, from1904: boolean): ShowNumber {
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

export function readStyles(xml: string, from1904: boolean): CellStyle[] {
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
    showNumber: numberShower(patterns.get(numFmtId) ?? getFormatFromId(Number(numFmtId)), from1904),
    isStruck: struckFonts[Number(fontId)] ?? false,
  }));
}

/** A part of a cell's text. One with no font of its own has no `isStruck`, and follows the cell's style. */
export interface Run {
  text: string;
  isStruck?: boolean;
}

/** Gathers the runs of a text, less its phonetic guide. `take` gives the runs so far and starts anew. */
export function textGatherer(): Required<XmlVisitor> & { take: () => Run[] } {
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

export function readSharedTexts(xml: string): Run[][] {
  const texts: Run[][] = [];
  const gatherer = textGatherer();
  walkXml(xml, {
    open: gatherer.open,
    close: (name, text) => (name === "si" ? void texts.push(gatherer.take()) : gatherer.close(name, text)),
  });
  return texts;
}
