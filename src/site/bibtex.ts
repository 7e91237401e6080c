import anyAscii from "any-ascii";
import { splitAtFormulas } from "../content/markdown/maths";
import { plainText } from "../lib/rich-text";

const SPELLED_OUT: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts braces even where they are escaped.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

const escaped = (text: string): string =>
  text.replace(/[\\~^{}&%$#_]/g, (mark) => SPELLED_OUT[mark] ?? `\\${mark}`);

function hasPairedBraces(text: string): boolean {
  let depth = 0;
  return (
    [...text].every((mark) => (depth += Number(mark === "{") - Number(mark === "}")) >= 0) && depth === 0
  );
}

/** Formulas are TeX already. */
const titleText = (title: string): string =>
  splitAtFormulas(title)
    .map((node) => (typeof node === "string" ? escaped(node) : plainText([node])))
    .map((part) => (hasPairedBraces(part) ? part : escaped(part)))
    .join("");

/** Braces keep "and" or a comma in a name from being read as BibTeX's own. */
const nameText = (name: string): string => (/,| and /i.test(name) ? `{${escaped(name)}}` : escaped(name));

interface Citation {
  id: string;
  title: string;
  authors: readonly string[];
  congress: string;
  year: number;
  url?: string;
}

export function bibtexOf({ id, title, authors, congress, year, url }: Citation): string {
  const plain = (text = ""): string =>
    anyAscii(text)
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");
  const fields = {
    // The inner braces keep its capitals.
    title: `{${titleText(title)}}`,
    author: authors.map(nameText).join(" and "),
    booktitle: escaped(congress),
    year,
    url,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []));
  return `@inproceedings{${plain(authors[0]?.split(" ").at(-1))}${year}-${plain(id)},\n${lines.join(",\n")}\n}`;
}
