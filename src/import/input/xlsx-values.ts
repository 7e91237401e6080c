import { format, getFormatFromId, getFormatInfo, isValidFormat } from "numfmt";
import { walkXml, type XmlVisitor } from "./xml";

const DAYS_FROM_1900_TO_1904 = 1462;

export type ShowNumber = (value: number) => string;

/** Dates come out as ISO, whatever they look like in Excel; an id keeps its zeros, and a price its currency. */
function numberShower(pattern: string, from1904: boolean): ShowNumber {
  const { type, isDate } = getFormatInfo(isValidFormat(pattern) ? pattern : "General");
  if (!isDate) {
    const pads = type === "number" && pattern.includes("0") && !/[.#]/.test(pattern.replace(/"[^"]*"/g, ""));
    const isPrice = isValidFormat(pattern) && /\p{Sc}(?!-)|"[A-Z ]{3,4}"/u.test(pattern);
    return (value) =>
      isPrice || (pads && Number.isInteger(value))
        ? format(pattern, value)
        : String(Number(value.toPrecision(15)));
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

/** How each cell style of a workbook shows a number. */
export function readStyles(xml: string, from1904: boolean): ShowNumber[] {
  const patterns = new Map<string | undefined, string | undefined>();
  const formatIds: string[] = [];
  let section = "";
  walkXml(xml, {
    open: (name, { numFmtId = "0", formatCode }) => {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) section = name;
      if (name === "numFmt" && section === "numFmts") patterns.set(numFmtId, formatCode);
      if (name === "xf" && section === "cellXfs") formatIds.push(numFmtId);
    },
  });
  return (formatIds.length > 0 ? formatIds : ["0"]).map((id) =>
    numberShower(patterns.get(id) ?? getFormatFromId(Number(id)), from1904),
  );
}

/** Gathers the runs of a text, less its phonetic guide. `take` gives the text so far and starts anew. */
export function textGatherer(): Required<XmlVisitor> & { take: () => string } {
  let runs = "";
  let inGuide = false;
  return {
    open: (name) => void (inGuide ||= name === "rPh"),
    close: (name, text) => {
      if (name === "rPh") inGuide = false;
      if (name === "t" && !inGuide) runs += text;
    },
    take: () => {
      const text = runs;
      runs = "";
      return text;
    },
  };
}

export function readSharedTexts(xml: string): string[] {
  const texts: string[] = [];
  const gatherer = textGatherer();
  walkXml(xml, {
    open: gatherer.open,
    close: (name, text) => (name === "si" ? void texts.push(gatherer.take()) : gatherer.close(name, text)),
  });
  return texts;
}
