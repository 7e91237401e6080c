import * as z from "zod";
import { LIMITS } from "../../content/limits";
import type { Findings } from "../findings";
import { ImportError } from "../import-error";
import { readInput, readJson, tooManyRows } from "../input/file";
import type { ImportRequest } from "../types";
import { cleanCell } from "../../content/export/columns";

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

/** The shape of an object's texts, by their keys. */
export const texts = <Key extends string>(...keys: Key[]): Record<Key, typeof text> =>
  Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, typeof text>;

export const flag = z.boolean().optional().catch(undefined);

/** PHP writes a list with gaps as an object, and some converters give a lone item without a list. */
function asList(value: unknown): unknown[] {
  if (!value) return [];
  if (typeof value !== "object") return [value];
  return Object.keys(value).every((key) => /^\d+$/.test(key)) ? Object.values(value) : [value];
}

export const optionalList = <Item extends z.ZodType>(
  item: Item,
): z.ZodOptional<z.ZodType<z.output<Item>[]>> => z.preprocess(asList, z.array(item)).optional();

export const exportedLinks = optionalList(z.object(texts("url", "title", "label", "type")).catch({}));

export type ExportedLink = NonNullable<z.infer<typeof exportedLinks>>[number];

export const member = (value: unknown, key: string): unknown =>
  (value as Record<string, unknown> | undefined)?.[key];

export function readExport(request: ImportRequest, problems: Findings): unknown {
  const input = readInput(request, problems);
  if (input.form === "text" && /^\s*[[{/]/.test(input.text)) return readJson(input.text, problems.file);
  throw new ImportError(`${problems.file} is not JSON.`, 'Import a sheet as "schedule" or "speakers".');
}

export function refuseUnlessSome(sessions: readonly unknown[], file: string): void {
  if (sessions.length === 0)
    throw new ImportError(`${file} holds no sessions.`, "Has its schedule been released?");
  if (sessions.length > LIMITS.listEntries) throw tooManyRows(file);
}
