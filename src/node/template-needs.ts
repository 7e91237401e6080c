import { readFileSync } from "node:fs";
import path from "node:path";
import postcss, { type AtRule, type Container, type Root } from "postcss";
import type { TemplateNeeds } from "../lib/template-needs";
import { bundledFiles } from "./webpack/bundles";

/** The classes that an element must have for a selector to match. Those inside :is() or :not() may be absent. */
function classesIn(selector: string): string[] {
  const outside = selector.replace(/(?<!\\)\(.*\)/, "").replace(/(?<!\\)\[.*?\]/g, "");
  return [...outside.matchAll(/\.(?!\d)((?:\\.|[\w-])+)/g)]
    .map(([, name = ""]) => name)
    .filter((name) => !/\\[\da-f]/i.test(name))
    .map((name) => name.replace(/\\(.)/g, "$1"));
}

function removeIfEmpty(container: Container | undefined): void {
  // An empty layer still fixes its place in the cascade.
  if (container?.type !== "atrule" || container.nodes?.length || (container as AtRule).name === "layer")
    return;
  const { parent } = container;
  container.remove();
  removeIfEmpty(parent as Container | undefined);
}

/** Tailwind declares the variables of all its utilities. */
function removeUnreadVariables(root: Root): void {
  const read = new Set(root.toString().match(/(?<=var\()--tw-[\w-]+/g));
  root.walk((node) => {
    const name =
      node.type === "decl" ? node.prop : node.type === "atrule" && node.name === "property" && node.params;
    if (name && name.startsWith("--tw-") && !read.has(name)) node.remove();
  });
}

/** The sheet without the rules that need a class which `code` does not name. */
export function stylesFor(sheet: Root, code: string): Pick<TemplateNeeds, "css" | "absentClasses"> {
  const named = new Set([...code.split(/[\s"`]|\$\{/), ...(code.match(/(?<=['}])[\w-]+/g) ?? [])]);
  const root = sheet.clone();
  const absentClasses = new Set<string>();
  root.walkRules((rule) => {
    const absent = rule.selectors.map((selector) => classesIn(selector).find((name) => !named.has(name)));
    if (absent.includes(undefined)) return;
    for (const name of absent) absentClasses.add(name ?? "");
    const { parent } = rule;
    rule.remove();
    removeIfEmpty(parent);
  });
  removeUnreadVariables(root);
  return { css: root.toString(), absentClasses: [...absentClasses] };
}

/** The keys of words that `code` names, and the fixed parts of those that it builds, such as "live." or ".title". */
export const wordKeysIn = (code: string): string[] => [
  ...new Set(code.match(/(?<=["'`])[a-z]\w*\.[\w.-]*(?=["'`$])|(?<=\})\.[\w.]+(?=`)/gi)),
];

const read = (files: readonly string[], extension: string): string =>
  files
    .filter((file) => file.endsWith(extension))
    .map((file) => readFileSync(path.join("public", file), "utf8"))
    .join("\n");

/**
 * The styles and the words that each template's code names. Both are written into every page, so a page would
 * otherwise pay for those of all the others.
 */
export function templateNeeds(
  bundles: Record<string, string[]>,
  inlineCode: string,
): Record<string, TemplateNeeds> {
  const { app = [], ...templates } = bundles;
  const named = new Set(Object.values(bundles).flat());
  const loadedOnUse = bundledFiles().filter((file) => !named.has(file.slice(1)));
  const ownApp = app.filter((file) => !file.startsWith("framework"));
  const commonCode = read([...ownApp, ...loadedOnUse], ".js") + inlineCode;
  const sheet = postcss.parse(read(app, ".css"));

  return Object.fromEntries(
    Object.entries(templates).map(([template, files]) => {
      const code = `${commonCode}\n${read(files, ".js")}`;
      return [template, { ...stylesFor(sheet, code), wordKeys: wordKeysIn(code) }];
    }),
  );
}
