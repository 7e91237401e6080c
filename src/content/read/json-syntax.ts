import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../limits";
import type { ProblemList } from "../problem";
import type { TextFile } from "./text-file";
import { quote } from "../wording";

type Wording = readonly [message: string, fix: string];

const MISSING_COMMA: Wording = [
  "A comma is missing before this.",
  "Add one after the value that comes before.",
];

const SHAPE = 'Each field is written "name": value, with a comma between fields.';

const WORDINGS: Partial<Record<ReturnType<typeof printParseErrorCode>, Wording>> = {
  CommaExpected: MISSING_COMMA,
  ColonExpected: ["A colon is missing after the field's name.", SHAPE],
  PropertyNameExpected: ["A field's name is expected here.", `${SHAPE} Is a } missing before this?`],
  ValueExpected: ["A value is missing here.", "Add it, or remove the extra comma or bracket."],
  CloseBraceExpected: ["A { is never closed.", "Add the missing }."],
  CloseBracketExpected: ["A [ is never closed.", "Add the missing ]."],
  EndOfFileExpected: [
    "The file goes on after its last bracket.",
    "Move this inside the brackets, or remove it. A list stands between one [ and one ].",
  ],
  UnexpectedEndOfComment: ["A comment is never closed.", "End it with */."],
  UnexpectedEndOfString: [
    "This text has no closing quote on its line.",
    'End it with ". For a new line inside a text, write \\n.',
  ],
  InvalidEscapeCharacter: [
    "This text holds a \\ that JSON cannot read.",
    "In a path write / instead; elsewhere write \\\\.",
  ],
  InvalidUnicode: ["This text holds a \\u that JSON cannot read.", "In a path write / instead of \\."],
  InvalidCharacter: ["This text holds a tab or another invisible character.", "Replace it with a space."],
};

// "007", "10:30" and "2030-08-30" without quotes fall apart into several numbers.
const UNQUOTED_DIGITS = /[\d.+-]*\d(?::\d+|[\d.+-])*$/;

function hasOddQuotes(text: string, offset: number): boolean {
  const end = text.indexOf("\n", offset);
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, end < 0 ? undefined : end);
  return line.replace(/\\./g, "").split('"').length % 2 === 0;
}

/** Explains a JSON syntax error in plain words. */
function wordSyntaxError({ error, offset, length }: ParseError, text: string): Wording {
  const found = text.slice(offset, offset + length);
  const rest = text.slice(offset, offset + 40);
  if (/^(<{7}|={7}|>{7})/.test(found)) {
    return ["Git left the marks of a merge conflict here.", "Keep one version and delete the marked lines."];
  }
  if (found.startsWith("```")) {
    return ["The ``` marks of a code block were copied along.", "Delete each line that starts with them."];
  }
  if (/^[“”„‘’']/.test(found)) {
    return ["JSON takes only straight double quotes.", `Replace ${found.charAt(0)} and its partner with ".`];
  }
  const before = UNQUOTED_DIGITS.exec(text.slice(Math.max(0, offset - 40), offset))?.[0];
  const after = /^[\d:.+-]+/.exec(rest)?.[0];
  if (before && after) {
    return [
      `${before}${after} is not a number that JSON can read.`,
      `Put it in quotes: "${before}${after}".`,
    ];
  }
  const code = printParseErrorCode(error);
  if (code === "InvalidSymbol" && hasOddQuotes(text, offset)) {
    return ["A quote is missing on this line.", 'Each name and text starts and ends with ".'];
  }
  return (
    WORDINGS[code] ?? [
      `${quote(found)} stands outside quotes.`,
      'Put names and texts in straight double quotes. For a quote inside a text, write \\".',
    ]
  );
}

/** The offset of the last character of the text or comment that starts at `start`, or else `start` itself. */
function findEndOfToken(text: string, start: number): number {
  let at = start;
  if (text[start] === '"') {
    do at += text[at] === "\\" ? 2 : 1;
    while (at < text.length && text[at] !== '"' && text[at] !== "\n");
  } else if (text.startsWith("//", start)) at = text.indexOf("\n", start);
  else if (text.startsWith("/*", start)) at = text.indexOf("*/", start + 2) + 1 || -1;
  return at < 0 ? text.length : at;
}

/**
 * Prepares a text for the parser. It rejects brackets that are nested deeply enough to overflow the parser's stack,
 * and replaces the no-break spaces that come with text pasted from a web page.
 */
function prepare(text: string): { plain: string } | { tooDeepAt: number } {
  const closers: string[] = [];
  let plain = "";
  for (let at = 0; at < text.length; at += 1) {
    const character = text.charAt(at);
    if (character === '"' || character === "/") at = findEndOfToken(text, at);
    else if (character === "[" || character === "{") {
      if (closers.push(character === "[" ? "]" : "}") > LIMITS.nesting) return { tooDeepAt: at };
    } else if (character === closers.at(-1)) closers.pop();
    else if (character > "~" && /[\s\u200B]/.test(character)) plain += `${text.slice(plain.length, at)} `;
  }
  return { plain: plain + text.slice(plain.length) };
}

/**
 * Reports syntax errors, and returns whether the parsed tree is still usable. It is after a missing comma. Any
 * other error causes follow-on errors in the next lines and at the end of the file, which are not reported.
 */
function reportErrors(errors: readonly ParseError[], source: TextFile, problems: ProblemList): boolean {
  let isTrusted = true;
  let quietThrough = 0;
  for (const error of errors) {
    const place = source.locateOffset(error.offset);
    const line = place.line ?? 1;
    const isAtEnd = /^(Close|EndOfFile)/.test(printParseErrorCode(error.error));
    const isEcho = line <= quietThrough || (!isTrusted && isAtEnd);
    const wording = isEcho ? undefined : wordSyntaxError(error, source.text);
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
    problems.error(source.locateOffset(prepared.tooDeepAt), "json-too-deep", {});
    return undefined;
  }
  const errors: ParseError[] = [];
  const root = parseTree(prepared.plain, errors, { allowTrailingComma: true, allowEmptyContent: true });

  return reportErrors(errors, source, problems) ? { root } : undefined;
}
