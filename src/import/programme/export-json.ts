import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import { LIMITS } from "../../content/limits";
import { ProblemList } from "../../content/problem";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import { ImportError, type ImportProblems } from "../import-error";
import { readInput } from "../input";
import type { ImportRequest } from "../types";
import { cleanCell } from "../values/text";

// Real exports fail their own schemas, so nothing is required: what is missing is judged where it is needed.

/** pretalx gives a text in several languages as an object. */
const translated = z
  .record(z.string(), z.string())
  .transform((texts) => texts.en || Object.values(texts).find(Boolean) || "");

export const text = z
  .union([z.string(), z.number().transform(String), translated])
  .transform((value) => cleanCell(value) || undefined)
  .optional()
  .catch(undefined);

export const flag = z.boolean().optional().catch(undefined);

/** PHP writes a list with gaps as an object, and some converters give a lone item without a list. */
function asList(value: unknown): unknown[] {
  if (!value) return [];
  if (typeof value !== "object") return [value];
  return Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : [value];
}

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodType<z.output<Item>[]>> =>
  z.preprocess(asList, z.array(item)).optional();

export const exportedLinks = listOf(z.object({ url: text, title: text, label: text, type: text }).catch({}));

export type ExportedLink = NonNullable<z.infer<typeof exportedLinks>>[number];

export const member = (value: unknown, key: string): unknown =>
  (value as Record<string, unknown> | undefined)?.[key];

export function readJson(request: ImportRequest, problems: ImportProblems): unknown {
  const { fileName } = request;
  const input = readInput(request, problems);
  if (input.form !== "text" || !/^\s*[[{/]/.test(input.text)) {
    throw new ImportError(`${fileName} is not JSON.`, 'Import a sheet as "schedule" or "speakers".');
  }
  const syntax = new ProblemList();
  const root = parseJson(textFile(fileName, input.text), syntax)?.root;
  const [problem] = syntax.all;
  if (problem)
    throw new ImportError(
      `${fileName}:${problem.line}:${problem.column} is broken JSON. ${problem.message}`,
      "Download it again.",
    );
  return root && getNodeValue(root);
}

export function refuseUnlessSome(sessions: readonly unknown[], file: string): void {
  if (sessions.length === 0)
    throw new ImportError(`${file} holds no sessions.`, "Has its schedule been released?");
  if (sessions.length > LIMITS.listEntries) {
    throw new ImportError(
      `${file} has too many sessions: the limit is ${LIMITS.listEntries.toLocaleString("en")}.`,
      "Export fewer.",
    );
  }
}
