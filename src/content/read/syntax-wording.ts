import { type ParseError, printParseErrorCode } from "jsonc-parser";
import { quote } from "../wording";

type Wording = readonly [message: string, fix: string];

export const MISSING_COMMA: Wording = [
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

/** Says in an editor's words what the parser stumbled on. */
export function syntaxWording({ error, offset, length }: ParseError, text: string): Wording {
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
