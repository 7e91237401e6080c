import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "../limits";
import type { Findings } from "../problem";
import { quote } from "../wording";
import type { TextFile } from "./text-file";

type Wording = readonly [message: string, fix: string];

const SHAPE = 'Each field is written "name": value, with a comma between fields.';

const WORDINGS: Partial<Record<ReturnType<typeof printParseErrorCode>, Wording>> = {
  CommaExpected: ["A comma is missing before this.", "Add one after the value that comes before."],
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

function wordingOf({ error, offset, length }: ParseError, text: string): Wording {
  const found = text.slice(offset, offset + length);
  const rest = text.slice(offset, offset + 40);
  if (/^(<{7}|={7}|>{7})/.test(found)) {
    return ["Git left the marks of a merge conflict here.", "Keep one version and delete the marked lines."];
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
  return (
    WORDINGS[code] ?? [
      `${quote(found)} stands outside quotes.`,
      'Put names and texts in straight double quotes. For a quote inside a text, write \\".',
    ]
  );
}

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

  // The parser is sure of its footing after a forgotten comma. Any other slip echoes in the next lines.
  let sound = true;
  let quietThrough = 0;
  for (const error of errors) {
    const place = source.placeAt(error.offset);
    const line = place.line ?? 1;
    const wording = wordingOf(error, text);
    const isComma = wording === WORDINGS.CommaExpected;
    const isEcho =
      !sound && (line <= quietThrough || /^(Close|EndOfFile)/.test(printParseErrorCode(error.error)));
    if (!isEcho && (line > quietThrough || isComma)) findings.error(place, ...wording);
    quietThrough = isComma && !isEcho ? line : line + 2;
    sound &&= isComma;
  }
  return sound ? { root } : undefined;
}
