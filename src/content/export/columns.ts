import { formatHashes, type Hashes, hashText } from "../../lib/text/hashes";
import { cleanText } from "../read/clean-text";
import { groupBy } from "../../lib/util/group-by";
import { type ListName, LISTS } from "../lists";
import { type Presentation, listPresentations } from "../lists/presentations";
import { toNameKey } from "../../lib/text/strings";
import type { Speaker } from "../lists/speakers";

export interface ExportColumn {
  header: string;
  /** The key of an entry that it shows. */
  key: string;
  getText: (entry: object) => string;
}

/** These fields get no column, since they mean nothing to a reader. Import leaves them as they are. */
const HIDDEN = ["sourceId", "formerIds", "day", "session"];

function plainText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (!Array.isArray(value)) return String(value ?? "");
  const items = value as (string | { label: string; url: string })[];
  return items.every((item) => typeof item === "string")
    ? items.join("; ")
    : items.map((item) => (typeof item === "string" ? item : `${item.label}: ${item.url}`)).join("\n");
}

/**
 * Makes the columns "session", "start" and "board", then "session 2" and so on, for as many presentations as any paper
 * has.
 */
function makePresentationColumns(entries: readonly object[], headers: ReadonlySet<string>): ExportColumn[] {
  const sessions = [...headers].filter((header) => header.startsWith("session")).length;
  const length = entries.reduce(
    (most: number, entry) => Math.max(most, listPresentations(entry).length),
    Math.max(sessions, 1),
  );
  const parts: (keyof Presentation)[] = ["session", "start", "board"];
  return Array.from({ length }, (_, at) =>
    parts.map((part) => ({
      header: at === 0 ? part : `${part} ${at + 1}`,
      key: "presentations",
      getText: (entry: object) => listPresentations(entry)[at]?.[part] ?? "",
    })),
  ).flat();
}

/** Speakers are shown by name, and by id where two share one. */
function speakerNames(speakers: readonly Speaker[]): (ids: unknown) => string {
  const byName = groupBy(speakers, ({ name }) => toNameKey(name));
  const names = new Map(
    speakers.map(({ id, name }) => [id, byName.get(toNameKey(name))?.length === 1 ? name : id]),
  );
  return (ids = []) => (ids as string[]).map((id) => names.get(id) ?? id).join("; ");
}

/** The columns of a list as a sheet. Import compares a sheet that comes back with these, to see what was edited. */
export function listExportColumns(
  name: ListName,
  entries: readonly object[],
  speakers: () => readonly Speaker[],
  headers: ReadonlySet<string> = new Set(),
): ExportColumn[] {
  const keys = Object.keys(LISTS[name].entry.shape).filter((key) => !HIDDEN.includes(key));
  return keys.flatMap((key) => {
    if (key === "presentations") return makePresentationColumns(entries, headers);
    const show = key === "speakers" ? speakerNames(speakers()) : plainText;
    return { header: key, key, getText: (entry: object) => show((entry as Record<string, unknown>)[key]) };
  });
}

/** A spreadsheet runs a cell of a CSV file that starts with one of these as a formula, unless an apostrophe leads. */
export const escapeFormula = (text: string): string => (/^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string => text.replace(/^'(?='*[=+\-@])/, "");

/**
 * The last column of a download holds each row's stamp: the hashes of its cells at the time of the download. Import
 * compares the cells with it, to tell what was edited in the sheet from what has been edited on the site since.
 */
export const STAMP_HEADER = "for import (leave as it is)";

export const STAMP_START = "as downloaded ";

/** A stamp is recognised by its text, so its column may be moved, hidden or given another header. */
export const isStamp = (text: string | undefined): boolean => text?.startsWith(STAMP_START) ?? false;

/** The key of a column in a stamp, which has no room for the space in a header such as "session 2". */
export const toStampKey = (header: string): string => header.replace(" ", "");

/** The hash of each filled cell, by its column's key. */
export const hashCells = (cells: Iterable<readonly [header: string, text: string]>): Hashes =>
  Object.fromEntries(
    [...cells].filter(([, text]) => text).map(([header, text]) => [toStampKey(header), hashText(text)]),
  );

export const hashEntry = (columns: readonly ExportColumn[], entry: object): Hashes =>
  hashCells(columns.map(({ header, getText }) => [header, cleanCell(getText(entry))]));

export const makeStamp = (columns: readonly ExportColumn[], entry: object): string =>
  STAMP_START + formatHashes(hashEntry(columns, entry));

/** Removes invisible characters from a cell. Zero-width joiners stay, because Bengali, Persian and emoji need them. */
export const cleanCell = (text: string): string =>
  cleanText(
    text
      // Excel writes a control character like "_x000D_", and other programs pass that on as plain text.
      .replace(/_x(00[01][\da-f]|005f)_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
      .replace(/[\u2028\u2029]/g, "\n")
      .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, ""),
  ).normalize("NFC");
