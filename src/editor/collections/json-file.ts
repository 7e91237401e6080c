import type { Node } from "jsonc-parser";
import type { FileChange } from "../../content/folder";
import { ProblemList } from "../../content/problem";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import type { Field } from "../forms/fields";
import { type Edit, mergeJson } from "../merge/merge";
import type { Ask } from "../merge/questions";
import { type Value, valueOfNode } from "../merge/values";
import type { ContentStore } from "../save/content-store";

/** A file that is missing or holds only comments is empty. Undefined means that no form can show it. */
export function parsed(text: string, field: Field): { text: string; root: Node } | undefined {
  const [type, empty] = field.type === "list" ? ["array", "[]"] : ["object", "{}"];
  const json = parseJson(textFile("", text), new ProblemList());
  if (!json) return undefined;
  if (!json.root) return parsed(`${`${text.trimEnd()}\n`.trimStart()}${empty}\n`, field);
  return json.root.type === type ? { text, root: json.root } : undefined;
}

/** What the forms show of a JSON text; undefined if they cannot show it. */
export function readValue(text: string | undefined, field: Field): { value: Value } | undefined {
  const json = parsed(text ?? "", field);
  return json && { value: valueOfNode(field, json.root, json.text) };
}

export function mergeInto(
  store: ContentStore,
  path: string,
  field: Field,
  edit: Edit,
  ask: Ask,
): FileChange[] {
  const json = parsed(store.text(path) ?? "", field);
  if (!json)
    throw new Error(
      `Someone has changed this by hand, and it can no longer be read. Mend it from the Checklist; what you typed is kept.`,
    );
  const text = mergeJson(field, edit, json.text, json.root, ask);
  return text === json.text ? [] : [store.rewrite(path, text)];
}
