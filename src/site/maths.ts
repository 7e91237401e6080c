import { DomUtils, parseDocument } from "htmlparser2";
import temml from "temml";
import { parsePage, parseText } from "../content/markdown";
import { renderFormula, splitAtFormulas } from "../content/markdown/maths";
import { escapeXml } from "../lib/text/strings";
import { toPlainText, type RichNode } from "../lib/text/rich-text";

type ChildNode = ReturnType<typeof parseDocument>["children"][number];

// Whatever temml writes, only MathML's own elements reach a page, with attributes that can load and run nothing.
const ELEMENT =
  /^m(ath|[inos]|text|space|row|frac|sqrt|root|style|padded|phantom|sub|sup|subsup|under|over|underover|multiscripts|prescripts|table|t[rd]|enclose)$/;
const ATTRIBUTE =
  /^(display|displaystyle|scriptlevel|mathvariant|accent|accentunder|stretchy|fence|separator|form|largeop|movablelimits|symmetric|[lr]space|m(in|ax)size|width|height|depth|voffset|linethickness|notation|class|math(color|background|size)|columnalign|rowspacing|linebreak)$/;
/** Temml draws boxes and rules with styles, such as "padding:3pt;border:1px solid;". None can hold a url(). */
const STYLE = /^([\w .:;#%+-]|scale[XY]?\([\d., -]+\))+$/;

function sanitiseMathml(node: ChildNode): string {
  if (DomUtils.isText(node)) return escapeXml(node.data);
  if (!DomUtils.isTag(node)) return "";
  // The number of an equation is an empty <span>, which the style sheet fills.
  const name = ELEMENT.test(node.name) || node.attribs.class === "tml-eqn" ? node.name : "mrow";
  const attributes = Object.entries(node.attribs).flatMap(([key, value]) =>
    ATTRIBUTE.test(key) || (key === "style" && STYLE.test(value)) ? ` ${key}="${escapeXml(value)}"` : [],
  );
  return `<${name}${attributes.join("")}>${node.children.map(sanitiseMathml).join("")}</${name}>`;
}

/** The signs to put before each child of a MathML element when it is written as plain text. */
const SIGNS: Partial<Record<string, string[]>> = {
  msup: ["", "^"],
  msub: ["", "_"],
  msubsup: ["", "_", "^"],
  mfrac: ["", "/"],
  msqrt: ["√"],
};

/** Writes MathML as plain text, such as "x^2" or "(a+b)/2". */
function flattenFormula(node: ChildNode): string {
  if (!DomUtils.isTag(node))
    return DomUtils.isText(node) ? node.data.replace(/[\u2061-\u2064\u200b]|\ufe0e/g, "") : "";
  const signs = SIGNS[node.name];
  const parts = node.children.map(flattenFormula);
  const addBrackets = (part: string): string => (signs && /.[-−+=/ ]./.test(part) ? `(${part})` : part);
  return parts.map((part, index) => (signs?.[index] ?? "") + addBrackets(part)).join("");
}

function typesetFormula(formula: string): RichNode {
  try {
    const { children } = parseDocument(renderFormula(formula, temml), { xmlMode: true });
    return {
      tag: "formula",
      mathml: children.map(sanitiseMathml).join(""),
      children: [children.map(flattenFormula).join("")],
    };
  } catch {
    // Invalid TeX is shown as typed. `npm run check` has already warned about it.
    return formula;
  }
}

const typeset = (nodes: readonly RichNode[]): RichNode[] =>
  nodes.map((node) => {
    if (typeof node === "string" || !node.children) return node;
    return node.tag === "formula"
      ? typesetFormula(toPlainText([node]))
      : { ...node, children: typeset(node.children) };
  });

/** The part of site.json that says whether TeX is typeset. */
interface Setting {
  maths?: boolean;
}

/** A Markdown field as a page shows it. */
export const parseAndTypesetText = (source: string, { maths }: Setting): RichNode[] =>
  typeset(parseText(source, maths));

/** Parses and typesets a Markdown page. Pass `hasTitle: false` for a section of the home page. */
export const parseAndTypesetPage = (source: string, { maths }: Setting, hasTitle = true): RichNode[] =>
  typeset(parsePage(source, { maths, hasTitle }).body);

/** A title with its formulas typeset, or undefined where it has none. */
export function typesetTitle(title: string, { maths }: Setting): RichNode[] | undefined {
  const nodes = maths ? typeset(splitAtFormulas(title)) : [];
  return nodes.some((node) => typeof node !== "string") ? nodes : undefined;
}

/** A title for a place that holds only text, such as a calendar or a browser's tab. */
export const toPlainTitle = (title: string, site: Setting): string =>
  toPlainText(typesetTitle(title, site) ?? [title]);
