import type { Session, Speaker } from "../../content/model";
import { isWebAddress } from "../../lib/addresses/links";
import type { Findings } from "../findings";
import type { Row, WithheldRow } from "../merge/types";
import type { SessionRow } from "../rows/session-fields";
import { readPlainLine, stripMarkup } from "../rows/texts";
import type { ImportRequest, Origin } from "../types";
import { guardContacts } from "../values/contacts";
import { looksLikeNames, plainNames } from "../values/names";
import * as z from "zod";
import { LIMITS } from "../../content/limits";
import { ImportError } from "../import-error";
import { readInput, readJson, tooManyRows } from "../input/file";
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

/** Makes a zod shape with an optional text for each key. */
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

/** An export, whichever program made it. */
export interface Programme {
  /** The zone that the edition has after the import. */
  zone: string;
  days: string[];
  sessions: SessionRow[];
  /** Speakers who have no session yet. */
  others: Row<Speaker>[];
  /** The sessions that the export lists as not accepted. */
  withheld?: WithheldRow<Session>[];
}

export const describeOrigin = (index: number, title?: string): Origin => ({
  where: `Session ${index + 1}${title ? ` (${JSON.stringify(title)})` : ""}`,
});

/** A biography or an abstract of an export, with a question about any e-mail address or phone number in it. */
export const guardProse = (
  text: string | undefined,
  origin: Origin,
  problems: Findings,
): string | undefined =>
  guardContacts(text ?? "", (doubt, shown) => problems.settle(doubt, origin, shown)) || undefined;

/** An address of the export's own site may be given as a path. */
export function webAddress(url: string | undefined, base?: string): string | undefined {
  const isPath = url?.startsWith("/") && base !== undefined && isWebAddress(base);
  const whole = isPath ? new URL(base).origin + url : url?.replace(/^www\./, "https://www.");
  return whole && isWebAddress(whole) ? whole : undefined;
}

export function collectLinks(
  links: readonly ExportedLink[] = [],
  base?: string,
): { label: string; url: string; type?: string }[] {
  const all = links.flatMap(({ url: typed, title, label = title, type }) => {
    const url = webAddress(typed, base);
    return url ? [[url, { label: readPlainLine(label ?? new URL(url).hostname), url, type }] as const] : [];
  });
  return [...new Map(all).values()];
}

export const stripLinkTypes = (
  links: ReturnType<typeof collectLinks>,
): { label: string; url: string }[] | undefined =>
  links.length > 0 ? links.map(({ label, url }) => ({ label, url })) : undefined;

// Neither pretalx nor Sessionize has a field for chairs, so organisers put them where they can.

const CHAIR_LINE =
  /^(?:(?:session )?chairs?:|moderat(?:ors?|ion):|(?:chaired|moderated) by:?) (.{1,200}?)\.?$/im;

/** Returns the names in a text, or undefined if it holds anything besides names. */
export function readChairNames(text = ""): string[] | undefined {
  const names = plainNames(text);
  return names.length > 0 && names.every(looksLikeNames) ? names : undefined;
}

/** Finds the chairs in a line of a description, such as "Chair: Ada Example". */
export const findChairsInText = (text = ""): string[] | undefined =>
  /chair|moderat/i.test(text) ? readChairNames(CHAIR_LINE.exec(stripMarkup(text))?.[1]) : undefined;
