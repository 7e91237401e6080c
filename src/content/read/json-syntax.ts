import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../limits";
import type { ProblemList } from "../problem";
import { MISSING_COMMA, syntaxWording } from "./syntax-wording";
import type { TextFile } from "./text-file";

/** The offset of the last character of the text or comment that starts at `start`, or else `start` itself. */
function endOfToken(text: string, start: number): number {
  let at = start;
  if (text[start] === '"') {
    do at += text[at] === "\\" ? 2 : 1;
    while (at < text.length && text[at] !== '"' && text[at] !== "\n");
  } else if (text.startsWith("//", start)) at = text.indexOf("\n", start);
  else if (text.startsWith("/*", start)) at = text.indexOf("*/", start + 2) + 1 || -1;
  return at < 0 ? text.length : at;
}

/**
 * Readies a text for the parser, which recurses and so must never meet brackets that go too deep, and which
 * refuses the no-break spaces that indent whatever is pasted from a web page.
 */
function prepare(text: string): { plain: string } | { tooDeepAt: number } {
  const closers: string[] = [];
  let plain = "";
  for (let at = 0; at < text.length; at += 1) {
    const character = text.charAt(at);
    if (character === '"' || character === "/") at = endOfToken(text, at);
    else if (character === "[" || character === "{") {
      if (closers.push(character === "[" ? "]" : "}") > LIMITS.nesting) return { tooDeepAt: at };
    } else if (character === closers.at(-1)) closers.pop();
    else if (character > "~" && /[\s\u200B]/.test(character)) plain += `${text.slice(plain.length, at)} `;
  }
  return { plain: plain + text.slice(plain.length) };
}

/**
 * Returns whether the tree can be trusted. The parser keeps its footing after a forgotten comma; any other slip
 * echoes through the next lines and at the end of the file, and the echoes are left out.
 */
function reportErrors(errors: readonly ParseError[], source: TextFile, problems: ProblemList): boolean {
  let isTrusted = true;
  let quietThrough = 0;
  for (const error of errors) {
    const place = source.placeAt(error.offset);
    const line = place.line ?? 1;
    const isAtEnd = /^(Close|EndOfFile)/.test(printParseErrorCode(error.error));
    const isEcho = line <= quietThrough || (!isTrusted && isAtEnd);
    const wording = isEcho ? undefined : syntaxWording(error, source.text);
    if (wording) problems.error(place, "json-syntax", { wording });
    if (wording === MISSING_COMMA) continue;
    isTrusted = false;
    quietThrough = line + 2;
  }
  return isTrusted;
}

/** Parses JSON with comments and trailing commas. `root` is absent in an empty file; undefined means broken. */
export function parseJson(source: TextFile, problems: ProblemList): { root?: Node } | undefined {
  const prepared = prepare(source.text);
  if ("tooDeepAt" in prepared) {
    problems.error(source.placeAt(prepared.tooDeepAt), "json-too-deep", {});
    return undefined;
  }
  const errors: ParseError[] = [];
  const root = parseTree(prepared.plain, errors, { allowTrailingComma: true, allowEmptyContent: true });

  return reportErrors(errors, source, problems) ? { root } : undefined;
}
