import { groupBy } from "../../lib/util/group-by";
import { type ListName, LISTS } from "../lists";
import { type Presentation, listPresentations } from "../lists/presentations";
import { nameKey } from "../../lib/text/keys";
import type { Speaker } from "../lists/speakers";

export interface ExportColumn {
  header: string;
  /** The key of an entry that it shows. */
  key: string;
  textOf: (entry: object) => string;
}

/** These mean nothing to a reader of the sheet, and import keeps them by itself. */
const HIDDEN = ["sourceId", "formerIds", "day", "session"];

function plainText(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (!Array.isArray(value)) return String(value ?? "");
  const items = value as (string | { label: string; url: string })[];
  return items.every((item) => typeof item === "string")
    ? items.join("; ")
    : items.map((item) => (typeof item === "string" ? item : `${item.label}: ${item.url}`)).join("\n");
}

/** "session", "start" and "board", then "session 2" and so on, for as many as a paper has or the sheet already has. */
function presentationColumns(entries: readonly object[], headers: ReadonlySet<string>): ExportColumn[] {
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
      textOf: (entry: object) => listPresentations(entry)[at]?.[part] ?? "",
    })),
  ).flat();
}

/** Speakers are shown by name, and by id where two share one. */
function speakerNames(speakers: readonly Speaker[]): (ids: unknown) => string {
  const byName = groupBy(speakers, ({ name }) => nameKey(name));
  const names = new Map(
    speakers.map(({ id, name }) => [id, byName.get(nameKey(name))?.length === 1 ? name : id]),
  );
  return (ids = []) => (ids as string[]).map((id) => names.get(id) ?? id).join("; ");
}

/** The columns of a list as a sheet. Import compares a sheet that comes back with these, to see what was edited. */
export function exportColumns(
  name: ListName,
  entries: readonly object[],
  speakers: () => readonly Speaker[],
  headers: ReadonlySet<string> = new Set(),
): ExportColumn[] {
  const keys = Object.keys(LISTS[name].entry.shape).filter((key) => !HIDDEN.includes(key));
  return keys.flatMap((key) => {
    if (key === "presentations") return presentationColumns(entries, headers);
    const show = key === "speakers" ? speakerNames(speakers()) : plainText;
    return { header: key, key, textOf: (entry: object) => show((entry as Record<string, unknown>)[key]) };
  });
}

/** A spreadsheet runs a cell of a CSV file that starts with one of these as a formula, unless an apostrophe leads. */
export const escapeFormula = (text: string): string => (/^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text);

export const unescapeFormula = (text: string): string => text.replace(/^'(?='*[=+\-@])/, "");
