import type { Creator } from "@retorquere/bibtex-parser";
import { LIMITS } from "../../content/limits";
import { quote } from "../../content/wording";
import { joinName, OTHERS } from "../../lib/text/names";
import { ImportError } from "../import-error";
import type { PlainObject } from "../types";
import { stripTex } from "../values/markup";
import { oneLine } from "../values/text";
import { tooLarge, tooManyRows } from "./file";
import { MOST_COLUMNS } from "./grid";

/** The parser's time grows faster than an entry's length, and an abbreviation may be used again and again. */
const LONGEST_ENTRY = 50_000;
const LONGEST_ABBREVIATION = 500;

/** The parser leaves a name whole if it has no comma, or two as "Sample, Jr., Ben" has. */
function spellAuthor({ name, firstName = "", lastName = "" }: Creator): string {
  if (name === "others") return OTHERS;
  const plain = (text = ""): string => oneLine(stripTex(text).replace(/^\{([^{}]*)\}$/, "$1"));
  if (name && /^\{.*\}$/.test(name) && !name.startsWith("{\\"))
    return joinName({ given: "", family: plain(name), suffix: "", isOrganisation: true });
  if (name && !name.includes(",")) return plain(name);
  const [family, ...others] = (name?.split(",") ?? [lastName, firstName]).map((part) => plain(part.trim()));
  return joinName({
    given: others.pop() ?? "",
    family: family ?? "",
    suffix: others.join(" "),
    isOrganisation: false,
  });
}

/** The entries of a bibliography as records. Their TeX stays, since the readers of cells know it. */
export async function readBibtex(text: string, file: string): Promise<PlainObject[]> {
  // The parser is large, and only its ES module works: `require` fails on its CommonJS build.
  const { parse } = await import("@retorquere/bibtex-parser");
  const parts = text.split(/(?=^[ \t]*@\w+\s*[{(]|@string)/im);
  if (parts.length > LIMITS.listEntries + 1) throw tooManyRows(file);
  const strings: Record<string, string> = {};
  let size = 0;
  return parts.flatMap((part) => {
    const library =
      part.length > LONGEST_ENTRY ? undefined : parse(part, { raw: true, unsupported: "ignore", strings });
    const defined = Object.values(Object.assign(strings, library?.strings));
    const isLong =
      defined.length > MOST_COLUMNS || defined.some(({ length }) => length > LONGEST_ABBREVIATION);
    const error = library?.errors.find((each) => !/^Unresolved|duplicate/i.test(each.error));
    if (!library || isLong || error) {
      const message = `${file} is BibTeX, and ${quote(part.trim().split("\n")[0] ?? "")} is ${error ? "broken" : "too long"}.`;
      throw new ImportError(message, "See that its braces are closed, or remove it.");
    }
    if ((size += JSON.stringify(library.entries).length) > LIMITS.textFileBytes * 4) throw tooLarge(file);
    // An entry for the whole volume is no paper, and "number" is that of an issue.
    const papers = library.entries.filter(({ type }) => !/^(?:mv)?proceedings$/i.test(type));
    return papers.map(({ fields: { author, number, ...others } }) => {
      const authors = author?.map((creator) => ({ name: spellAuthor(creator) }));
      return { ...others, issue: number, authors };
    });
  });
}
