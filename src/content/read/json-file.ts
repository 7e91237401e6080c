import type * as z from "zod";
import type { ContentFolder } from "../folder";
import { ALL_SCHEMAS, describeKind, type FileKind, SITE_FILES } from "../model";
import { ProblemList, type SourceLocation } from "../problem";
import { identifyLanguageFile } from "../translations/files";
import { reportIssue } from "./field-problems";
import { isYearName } from "./file-names";
import { fieldPath, type JsonPath, findNode, propertyName, setValue, getValue } from "./json-path";
import { parseJson } from "./json-syntax";
import type { ParsedFile, ValidParts } from "./parsed-file";
import { readTextFile, locateStart, type TextFile, textFile } from "./text-file";
import { normalise, type NormaliseState } from "./normalise";

export type ValueOf<Kind extends FileKind> = z.infer<(typeof ALL_SCHEMAS)[Kind]>;

export type JsonFile<Kind extends FileKind = FileKind> = ParsedFile<ValueOf<Kind>>;

/**
 * Returns the kind of a content file with its year or language, such as "speakers" and 2030 for "2030/speakers.json",
 * or "words" and "es" for "words.es.json".
 */
export function identify(file: string): { kind: FileKind; year?: number; language?: string } | undefined {
  const [, folder, name = ""] = /^(?:([^/]+)\/)?([^/]+)\.json$/.exec(file) ?? [];
  if (name === "translations" || !Object.hasOwn(ALL_SCHEMAS, name)) return identifyLanguageFile(file);
  const kind = name as FileKind;
  if (SITE_FILES.includes(kind)) return folder ? undefined : { kind };
  return folder && isYearName(folder) ? { kind, year: Number(folder) } : undefined;
}

function validate<Kind extends FileKind>(
  kind: Kind,
  source: TextFile,
  problems: ProblemList,
): JsonFile<Kind> | undefined {
  const parsed = parseJson(source, problems);
  if (!parsed) return undefined;
  const { root } = parsed;
  const schema: z.ZodType = ALL_SCHEMAS[kind];
  const locate = (...path: JsonPath): SourceLocation =>
    source.locateOffset(root ? findNode(root, path).offset : 0, fieldPath(path) || undefined);
  if (kind === "schedule" && root?.children?.some((child) => propertyName(child) === "schedule")) {
    problems.error(locate(), "export-as-schedule", {});
    return undefined;
  }

  const state: NormaliseState = { source, problems, mentions: [], samples: [], explained: new Set() };
  const empty = schema.type === "array" ? [] : {};
  const tidied = root && root.type !== "null" ? normalise(root, describeKind(kind), [], state) : empty;
  // We word the errors ourselves, so zod's messages are switched off to save time.
  const result = schema.safeParse(tidied, { error: () => "" });
  const faulty = new Set<string>();
  for (const issue of result.error?.issues ?? []) {
    const path = issue.path as JsonPath;
    const field = fieldPath(path);
    if (faulty.has(field)) continue;
    faulty.add(field);
    if (!state.explained.has(field)) {
      reportIssue(issue, path, getValue(tidied, path), locate(...path), problems);
    }
    setValue(tidied, path, undefined);
  }
  if (faulty.has("")) return undefined;
  return {
    file: source.file,
    valid: tidied as ValidParts<ValueOf<Kind>>,
    value: result.data as ValueOf<Kind> | undefined,
    mentions: faulty.size
      ? state.mentions.filter(({ path }) => !faulty.has(fieldPath(path)))
      : state.mentions,
    samples: state.samples,
    locate: locate,
    isFaulty: (...path) => [faulty, state.explained].some((fields) => fields.has(fieldPath(path))),
  };
}

/** Reads one of the model's files, and reports the problems that it has by itself. */
export function readJsonFile<Kind extends FileKind>(
  folder: ContentFolder,
  file: string,
  kind: Kind,
  problems: ProblemList,
): JsonFile<Kind> {
  const source = readTextFile(folder, file, problems);
  return (source && validate(kind, source, problems)) ?? unreadFile(file);
}

/** An optional file that is not there. */
export const emptyFile = <Kind extends FileKind>(file: string, kind: Kind): JsonFile<Kind> =>
  validate(kind, textFile(file, ""), new ProblemList()) ?? unreadFile(file);

/**
 * Represents a file that could not be read. Every field counts as faulty, so that other checks report nothing about
 * it.
 */
export const unreadFile = <Kind extends FileKind>(file: string): JsonFile<Kind> => ({
  file,
  valid: undefined,
  value: undefined,
  mentions: [],
  samples: [],
  locate: () => locateStart(file),
  isFaulty: () => true,
});
