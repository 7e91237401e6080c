// The wording of every problem that the checker finds. To add a check, add its code to one of these catalogues and
// report it with `problems.error(place, code, values)`. Name fields and files through `say`, never as plain text.
import { FIELD_MESSAGES } from "./fields";
import { FILE_MESSAGES } from "./files";
import { LINK_MESSAGES } from "./links";
import { LIST_MESSAGES } from "./lists";
import { SETTING_MESSAGES } from "./settings";
import { TRANSLATION_MESSAGES } from "./translations";
import type { Vocabulary, Wording } from "./vocabulary";

const MESSAGES = {
  ...FIELD_MESSAGES,
  ...FILE_MESSAGES,
  ...LINK_MESSAGES,
  ...LIST_MESSAGES,
  ...SETTING_MESSAGES,
  ...TRANSLATION_MESSAGES,
};

export type ProblemCode = keyof typeof MESSAGES;

export type ProblemValues<Code extends ProblemCode> = Parameters<(typeof MESSAGES)[Code]>[0];

/** An audience's own wording of some problems, where other names alone would not do. */
export type Overrides<Context> = {
  [Code in ProblemCode]?: (values: ProblemValues<Code>, say: Context, usual: Wording) => Wording;
};

export function wordProblem<Context extends Vocabulary>(
  { code, values, leftOut }: { code: ProblemCode; values: unknown; leftOut?: { key?: string } },
  say: Context,
  overrides: Overrides<Context> = {},
): Wording {
  const usual = (MESSAGES[code] as (values: unknown, say: Vocabulary) => Wording)(values, say);
  const override = overrides[code] as
    ((values: unknown, say: Context, usual: Wording) => Wording) | undefined;
  const [message, fix] = override?.(values, say, usual) ?? usual;
  return [
    leftOut
      ? `${message} The site leaves ${leftOut.key ? say.field(leftOut.key) : "this file"} out.`
      : message,
    fix,
  ];
}
