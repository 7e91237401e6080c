import { ALL_SCHEMAS, type FileKind } from "../../content/model";
import { getFileLabel } from "../collections/labels";
import { type Field, describeSchema, listNestedFields } from "../../content/model/field-tree";

const NAMED_FILE = /(?:[\w-]+\/)*(\w+)\.json\b/g;

const isKind = (name = ""): name is FileKind => Object.hasOwn(ALL_SCHEMAS, name);

/** Where the checks speak of commands, folders or the spelling of JSON, and what the editor has for each. */
const IN_THE_EDITOR: [RegExp, string][] = [
  [/: npm run new-edition\b.*/, " under Editions."],
  [/Import it, then move .*/, "Use it under Import, and then remove it under Files."],
  [/,? (?:then )?run:? npm run import\b.*/, ", and use it under Import."],
  [/See (?:them|what is wrong) with:? npm run check/, "See the Checklist."],
  [/, by its id\.| or with an offset\./, "."],
  [/\bno folder (\d{4})\b/, "no edition of $1"],
  [/\b\d{4}\/gallery\/(?=[.,\s])/, "the gallery"],
  [/\b\d{4}\/files\/(?=[.,\s])/, "Files"],
  [/\bthis file\b/, "this form"],
  [/^Add (it, like "\w+": .*|"\w+" to this entry\.$)/, "Fill it in."],
  [/\badd ("\w+"): (".*?")/, "set $1 to $2"],
];

/**
 * An editor knows "Speakers" and "Menu", not speakers.json and "navigation". A key is looked for in the files that
 * the text names, after the fields that are `near` the problem.
 */
export function inFormWords(text: string, near: readonly Field[] = []): string {
  const named = [...text.matchAll(NAMED_FILE)].map(([, name]) => name).filter(isKind);
  const fields = [
    ...near,
    ...named.flatMap((kind) => listNestedFields(describeSchema(ALL_SCHEMAS[kind], kind))),
  ];
  return IN_THE_EDITOR.reduce((words, [theirs, ours]) => words.replace(theirs, ours), text)
    .replace(NAMED_FILE, (file, name: string) => (isKind(name) ? getFileLabel(name) : file))
    .replace(
      /"(\w+)"(?!:)/g,
      (_, word: string) => `"${fields.find(({ key }) => key === word)?.label ?? word}"`,
    );
}
