import anyAscii from "any-ascii";
import { splitAtFormulas } from "../content/markdown/maths";
import { OTHERS, putSurnameFirst, splitName } from "../lib/text/names";
import { toPlainText } from "../lib/text/rich-text";

const SPELLED_OUT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts braces even where they are escaped.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

const escapeTex = (text: string): string =>
  text.replace(/[\\~^{}&%$#_]/g, (mark) => SPELLED_OUT[mark] ?? `\\${mark}`);

function hasPairedBraces(text: string): boolean {
  let depth = 0;
  return (
    [...text].every((mark) => (depth += Number(mark === "{") - Number(mark === "}")) >= 0) && depth === 0
  );
}

/** A formula is TeX already, but "%" would start a comment, and "&" is allowed only in a matrix or the like. */
const escapeFormula = (tex: string): string =>
  tex.replace(/\\.|[%#&]/g, (mark) =>
    mark.length > 1 || (mark === "&" && tex.includes("\\begin")) ? mark : `\\${mark}`,
  );

const formatTitle = (title: string): string =>
  splitAtFormulas(title)
    .map((node) => {
      if (typeof node === "string") return escapeTex(node);
      const text = toPlainText([node]);
      return hasPairedBraces(text) ? escapeFormula(text) : escapeTex(text);
    })
    .join("");

function formatAuthor(name: string): string {
  if (name === OTHERS) return "others";
  const parts = splitName(name);
  const text = escapeTex(putSurnameFirst(parts));
  // Braces keep BibTeX from splitting an organisation into a given name and a surname, or at its "and".
  return parts.isOrganisation || / and /i.test(text) ? `{${text}}` : text;
}

interface Citation {
  id: string;
  title: string;
  authors: readonly string[];
  congress: string;
  year: number;
  url?: string;
}

export function formatBibtex({ id, title, authors, congress, year, url }: Citation): string {
  const toCitationKeyPart = (text = ""): string =>
    anyAscii(text)
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const fields = {
    // The inner braces keep its capitals.
    title: `{${formatTitle(title)}}`,
    author: authors.map(formatAuthor).join(" and "),
    booktitle: escapeTex(congress),
    year,
    url,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []));
  return `@inproceedings{${toCitationKeyPart(splitName(authors[0] ?? "").family)}${year}-${toCitationKeyPart(id)},\n${lines.join(",\n")}\n}`;
}
