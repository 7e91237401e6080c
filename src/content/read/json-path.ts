import type { Node } from "jsonc-parser";

export type JsonPath = readonly (string | number)[];

/** Formats a path, such as "[3].speakers[0]". */
export const fieldPath = (path: JsonPath): string =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join("");

/** The opposite of `fieldPath`: "[3].speakers" gives [3, "speakers"]. */
export const parseFieldPath = (text = ""): JsonPath =>
  [...text.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([key, index]) => (index ? Number(index) : key));

/** The last key of a path, skipping list indexes. For "[3].speakers[0]" it is "speakers". */
export const getLastKey = (path: JsonPath): string | undefined =>
  path.findLast((step): step is string => typeof step === "string");

export const propertyName = (property: Node): string => String(property.children?.[0]?.value).trim();

/** Returns the syntax node at `path`. If a field is missing, it returns the closest ancestor. */
export function findNode(root: Node, path: JsonPath): Node {
  let node = root;
  for (const step of path) {
    const next =
      typeof step === "number"
        ? node.children?.[step]
        : node.children?.find((property) => propertyName(property) === step)?.children?.[1];
    if (!next) break;
    node = next;
  }
  return node;
}

type Holder = Record<string | number, unknown> | undefined;

export const getValue = (value: unknown, path: JsonPath): unknown =>
  path.reduce((inner, step) => (inner as Holder)?.[step], value);

export function setValue(value: unknown, path: JsonPath, replacement: unknown): void {
  const holder = getValue(value, path.slice(0, -1)) as Holder;
  const last = path.at(-1);
  if (holder && last !== undefined) holder[last] = replacement;
}
