import type { z } from "zod";
import { FILE_SCHEMAS, type FileKind } from "../model";
import { Findings, type Place } from "../problem";
import { fieldWording } from "./field-wording";
import { isYearName } from "./file-names";
import { findFile } from "./find-file";
import { fieldPath, type JsonPath, nodeAt, propertyName, setAt, valueAt } from "./json-path";
import { parseJson } from "./json-syntax";
import { readTextFile, startOf, type TextFile } from "./text-file";
import { type Mention, tidy, type Tidying } from "./tidy";

/** A value from which every faulty field has been taken, so that the rest can still be cross-checked. */
export type Sound<T> = T extends (infer Entry)[]
  ? (Sound<Entry> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: Sound<T[Key]> }
    : T;

export type ValueOf<Kind extends FileKind> = z.infer<(typeof FILE_SCHEMAS)[Kind]>;

export interface JsonFile<Kind extends FileKind = FileKind> {
  file: string;
  /** Undefined when the file cannot be read at all. */
  sound: Sound<ValueOf<Kind>> | undefined;
  /** The whole value, when it fits the model. */
  value: ValueOf<Kind> | undefined;
  mentions: Mention[];
  samples: Tidying["samples"];
  placeOf(...path: JsonPath): Place;
  /** Whether the field has an error already, which is not the same as being absent. */
  isFaulty(...path: JsonPath): boolean;
}

/** Which of the model's files a path is, if it is in its right place. */
export function identify(file: string): { kind: FileKind; year?: number } | undefined {
  if (file === "site.json") return { kind: "site" };
  const [, folder = "", kind = ""] = /^([^/]+)\/([^/]+)\.json$/.exec(file) ?? [];
  const isEditionFile = isYearName(folder) && kind !== "site" && Object.hasOwn(FILE_SCHEMAS, kind);
  return isEditionFile ? { kind: kind as FileKind, year: Number(folder) } : undefined;
}

function validate<Kind extends FileKind>(
  kind: Kind,
  source: TextFile,
  findings: Findings,
): JsonFile<Kind> | undefined {
  const parsed = parseJson(source, findings);
  if (!parsed) return undefined;
  const { root } = parsed;
  const schema: z.ZodType = FILE_SCHEMAS[kind];
  const placeOf = (...path: JsonPath): Place =>
    source.placeAt(root ? nodeAt(root, path).offset : 0, fieldPath(path) || undefined);
  if (kind === "schedule" && root?.children?.some((child) => propertyName(child) === "schedule")) {
    const fix = "Move it out of the content folder, then run: npm run import -- pretalx FILE";
    findings.error(placeOf(), "This is a pretalx or frab export, not a list of sessions.", fix);
    return undefined;
  }

  const state: Tidying = { source, findings, mentions: [], samples: [], explained: new Set() };
  const empty = schema.type === "array" ? [] : {};
  const tidied = root && root.type !== "null" ? tidy(root, schema, [], state) : empty;
  // The wording is ours, so zod need not spend time on its own.
  const result = schema.safeParse(tidied, { error: () => "" });
  const faulty = new Set<string>();
  for (const issue of result.error?.issues ?? []) {
    const path = issue.path as JsonPath;
    const field = fieldPath(path);
    if (faulty.has(field)) continue;
    faulty.add(field);
    if (!state.explained.has(field)) {
      findings.error(placeOf(...path), ...fieldWording(issue, path, valueAt(tidied, path)));
    }
    setAt(tidied, path, undefined);
  }
  if (faulty.has("")) return undefined;
  return {
    file: source.file,
    sound: tidied as Sound<ValueOf<Kind>>,
    value: result.data as ValueOf<Kind> | undefined,
    mentions: faulty.size
      ? state.mentions.filter(({ path }) => !faulty.has(fieldPath(path)))
      : state.mentions,
    samples: state.samples,
    placeOf,
    isFaulty: (...path) => [faulty, state.explained].some((fields) => fields.has(fieldPath(path))),
  };
}

/** Reads one of the model's files, or `override` in its stead, and reports the problems that it has by itself. */
export function readJsonFile<Kind extends FileKind>(
  dir: string,
  file: string,
  kind: Kind,
  findings: Findings,
  override?: string,
): JsonFile<Kind> {
  const source = readTextFile(dir, file, findings, override);
  return (source && validate(kind, source, findings)) ?? unreadFile(file);
}

/** A file of which nothing is known, so that the checks which rest on it keep quiet. */
export const unreadFile = <Kind extends FileKind>(file: string): JsonFile<Kind> => ({
  file,
  sound: undefined,
  value: undefined,
  mentions: [],
  samples: [],
  placeOf: () => startOf(file),
  isFaulty: () => true,
});

/** A file's value with unknown keys gone; undefined when it is not one of the model's files or has errors. */
export function readCleanJson(
  dir: string,
  file: string,
): { kind: FileKind; year?: number; value: unknown } | undefined {
  const identity = identify(file);
  if (!identity || !findFile(dir, file)) return undefined;
  const findings = new Findings();
  const { value } = readJsonFile(dir, file, identity.kind, findings);
  return findings.hasErrors ? undefined : { ...identity, value };
}
