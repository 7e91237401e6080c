import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../limits";
import type { Findings } from "../problem";
import { MISSING_COMMA, syntaxWording } from "./syntax-wording";
import type { TextFile } from "./text-file";

const TEXT_OR_COMMENT = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/.source;

/** Where the brackets first go too deep. The parser recurses, so it must never get that far. */
function tooDeepAt(text: string): number | undefined {
  const open: string[] = [];
  for (const { 0: token, index } of text.matchAll(new RegExp(`${TEXT_OR_COMMENT}|[[\\]{}]`, "g"))) {
    if (token === "[" || token === "{") open.push(token === "[" ? "]" : "}");
    else if (token === open.at(-1)) open.pop();
    if (open.length > LIMITS.nesting) return index;
  }
  return undefined;
}

/** Text pasted from a web page or a chat is indented with no-break spaces. */
const withPlainSpaces = (text: string): string =>
  text.replace(new RegExp(`${TEXT_OR_COMMENT}|[^\\S \\t\\n]|\\u200B`, "g"), (token) =>
    /^["/]/.test(token) ? token : " ",
  );

/**
 * Returns whether the tree can be trusted. The parser keeps its footing after a forgotten comma; any other slip
 * echoes through the next lines and at the end of the file, and the echoes are left out.
 */
function reportErrors(errors: readonly ParseError[], source: TextFile, findings: Findings): boolean {
  let isSound = true;
  let quietThrough = 0;
  for (const error of errors) {
    const place = source.placeAt(error.offset);
    const line = place.line ?? 1;
    const isAtEnd = /^(Close|EndOfFile)/.test(printParseErrorCode(error.error));
    const isEcho = line <= quietThrough || (!isSound && isAtEnd);
    const wording = isEcho ? undefined : syntaxWording(error, source.text);
    if (wording) findings.error(place, ...wording);
    if (wording === MISSING_COMMA) continue;
    isSound = false;
    quietThrough = line + 2;
  }
  return isSound;
}

/** Parses JSON with comments and trailing commas. `root` is absent in an empty file; undefined means broken. */
export function parseJson(source: TextFile, findings: Findings): { root?: Node } | undefined {
  const deep = tooDeepAt(source.text);
  if (deep !== undefined) {
    const message = `Brackets are nested more than ${LIMITS.nesting} deep here, which is the limit.`;
    findings.error(source.placeAt(deep), message, "Close or remove the extra [ and {.");
    return undefined;
  }
  const text = /[^\S \t\n]|\u200B/.test(source.text) ? withPlainSpaces(source.text) : source.text;
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });

  return reportErrors(errors, source, findings) ? { root } : undefined;
}
