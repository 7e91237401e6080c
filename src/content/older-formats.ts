// Older formats ignored unknown files and fields, with a warning. Some of those names have a meaning now, but a
// folder that was accepted must still open. For example, a format 2 folder may have "theme": "AI for everyone". So
// if site.json names an older format, a faulty value under a newer name is left out with a warning, as it was
// before.
import { groupBy } from "../lib/util/group-by";
import type { ContentFolder, FileChange } from "./folder";
import { allLists } from "./lists";
import { overlayChanges } from "./memory-folder";
import { describeKind } from "./model";
import { type Field, findChild } from "./model/field-tree";
import { nearMiss } from "./near-miss";
import { createProblem, type Problem, ProblemList } from "./problem";
import { baseName } from "./read/file-names";
import { identify } from "./read/json-file";
import { type JsonPath, findNode, parseFieldPath, propertyName } from "./read/json-path";
import { parseJson } from "./read/json-syntax";
import { readTextFile } from "./read/text-file";

/** A whole file, or one field of it. */
interface Part {
  file: string;
  path?: JsonPath;
}

/** Whether a file was unknown to `format`. Format 2 added lists and posts, and format 4 translations. */
function isLaterFile(file: string, format: number): boolean {
  if (identify(file)?.language) return true;
  if (format > 1) return false;
  const names = ["words", ...allLists().flatMap(([name, { since }]) => (since ? [name] : []))];
  if (/^\d{4}\/(files|gallery|pages)\/|^pages\/.*\.md$/.test(file)) return false;
  return /^\d{4}\/news\//.test(file) || nearMiss(baseName(file).replace(/\..*/, ""), names) !== undefined;
}

/** The start of `path` that leads to a field that `format` did not have, or to a typo for such a field. */
function findLaterField(root: Field, path: JsonPath, format: number): JsonPath | undefined {
  let field = root;
  for (const [index, step] of path.entries()) {
    if (field.type === "list") field = field.item;
    else if (field.type === "object") {
      const older = field.fields.flatMap(({ key, since = 1 }) => (since > format ? [] : key));
      if (!nearMiss(String(step), older)) return path.slice(0, index + 1);
      field = findChild(field, step) ?? field;
    }
  }
  return undefined;
}

function findLaterPart({ file, field }: Problem, format: number): Part | undefined {
  if (isLaterFile(file, format)) return { file };
  const kind = identify(file)?.kind;
  const path = kind && findLaterField(describeKind(kind), parseFieldPath(field), format);
  return path && { file, path };
}

/** Removes fields from a file by overwriting them with spaces, so that other problems keep their line and column. */
function blankOutFields(folder: ContentFolder, file: string, paths: readonly JsonPath[]): FileChange[] {
  const source = readTextFile(folder, file, new ProblemList());
  const root = source && parseJson(source, new ProblemList())?.root;
  if (!source || !root) return [];
  const letters = source.text.split("");
  for (const path of paths) {
    const property = findNode(root, path).parent;
    // An error may be about a field that is missing, and then there is nothing to leave out.
    if (!property || propertyName(property) !== path.at(-1)) continue;
    const { offset, length } = property;
    const comma = /^(?:\s|\/\/.*|\/\*[^]*?\*\/)*,/.exec(source.text.slice(offset + length))?.[0] ?? "";
    for (let at = offset; at < offset + length + comma.length; at += 1)
      if (letters[at] !== "\n") letters[at] = " ";
  }
  const data = letters.join("");
  return data === source.text ? [] : [{ file, data }];
}

/** Leaves out the faulty parts that `format` ignored, and turns their errors into warnings. Undefined if there are none. */
export function migrateFolder(
  folder: ContentFolder,
  format: number,
  errors: readonly Problem[],
): { folder: ContentFolder; warnings: Problem[] } | undefined {
  const found = errors.flatMap((error) => {
    const part = findLaterPart(error, format);
    return part ? [{ error, ...part }] : [];
  });
  const changes = [...groupBy(found, ({ file }) => file)].flatMap(([file, parts]) => {
    if (isLaterFile(file, format)) return folder.read(file, 0) ? [{ file, data: null }] : [];
    return blankOutFields(
      folder,
      file,
      parts.flatMap(({ path }) => (path ? [path] : [])),
    );
  });
  const changed = new Set(changes.map(({ file }) => file));
  const warnings = found
    .filter(({ file }) => changed.has(file))
    .map(({ error, path }): Problem => {
      return createProblem({ ...error, severity: "warning", leftOut: { key: path && String(path.at(-1)) } });
    });
  return changes.length > 0 ? { folder: overlayChanges(folder, changes), warnings } : undefined;
}
