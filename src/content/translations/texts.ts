import { isBreak } from "../../lib/programme/sessions";
import { foldLabel } from "../../lib/util/group-by";
import type { Content } from "../content";
import { allLists } from "../lists";
import { describeKind, type NodeKind } from "../model";
import type { Field, TextField } from "../model/field-tree";
import { cleanText } from "../read/clean-text";
import type { JsonPath } from "../read/json-path";

/** The kinds of file in an edition's folder. */
export const EDITION_KINDS = ["event", "home", ...allLists().map(([name]) => name)] as const;

/** The form in which a text is looked up. Sheets and systems differ in line ends, and in how they store accents. */
export const toLookupKey = (text: string): string => cleanText(text).normalize();

type Replace = (text: string, field: TextField, path: JsonPath) => string;

function replaceInField(value: unknown, field: Field, path: JsonPath, replace: Replace): unknown {
  if (value === undefined) return value;
  if (field.type === "list")
    return (value as unknown[]).map((item, index) =>
      replaceInField(item, field.item, [...path, index], replace),
    );
  if (field.type === "object") {
    const copy = { ...(value as Record<string, unknown>) };
    for (const child of field.fields.filter(({ key }) => key in copy))
      copy[child.key] = replaceInField(copy[child.key], child, [...path, child.key], replace);
    return copy;
  }
  if (field.type !== "text" || !field.translated) return value;
  // The kind "break" decides whether a session has a page, so a translation may neither remove nor add it.
  const isBreakKind = (kind: string): boolean => field.key === "kind" && isBreak({ kind });
  if (isBreakKind(value as string)) return value;
  const replacement = replace(value as string, field, path);
  return isBreakKind(replacement) ? value : replacement;
}

/** The fields that a list is grouped by. A session's track is not among them. */
const LABEL_KEYS = ["tier", "section", "group", "track", "category", "period"];

/** Copies the value of a content file, with each text that can be translated replaced. */
export function replaceTexts<Value>(value: Value, kind: NodeKind, replace: Replace): Value {
  // "Gold" and "gold" are one group, under the name that was typed first. They must get one translation, or the group
  // would fall in two.
  const labels = new Map<string, string>();
  const replaceText: Replace = (text, field, path) => {
    if (kind === "schedule" || !LABEL_KEYS.includes(field.key)) return replace(text, field, path);
    const key = `${field.key} ${foldLabel(text)}`;
    if (!labels.has(key)) labels.set(key, text);
    return replace(labels.get(key) ?? text, field, path);
  };
  return replaceInField(value, describeKind(kind), [], replaceText) as Value;
}

/** A text of the content that can be translated. */
export interface SourceText {
  /** The text as `toLookupKey` gives it, which is its key in a language's `texts`. */
  text: string;
  isMarkdown: boolean;
  /** True for Markdown that may hold all that a page can, such as pictures. */
  isPage?: boolean;
  /**
   * True for a name, an amount such as "EUR 20", or a text with no letters. It takes a translation, as from Latin to Arabic letters, but does not
   * count as untranslated without one.
   */
  isOptional: boolean;
  /** Every field that holds it, with the field's label. */
  places: { file: string; path: JsonPath; label: string }[];
}

/** Lists each text of the JSON files once: those of site.json first, then those of each edition from the newest. */
export function listTexts({ site, editions }: Pick<Content, "site" | "editions">): SourceText[] {
  const texts = new Map<string, SourceText>();
  function collect(file: string, kind: NodeKind, value: unknown): void {
    replaceTexts(value, kind, (typed, { key, translated, holds, label }, path) => {
      const text = toLookupKey(typed);
      const found = texts.get(text) ?? { text, isMarkdown: false, isOptional: true, places: [] };
      found.isMarkdown ||= holds !== undefined;
      if (holds === "page") found.isPage = true;
      const isAmount = key === "price" && !/\p{L}/u.test(text.replace(/\b[A-Z]{3}\b/g, ""));
      found.isOptional &&= translated === "optional" || isAmount || !/\p{L}/u.test(text);
      found.places.push({ file, path, label });
      texts.set(text, found);
      return typed;
    });
  }
  collect("site.json", "site", site);
  for (const edition of editions.toReversed())
    for (const kind of EDITION_KINDS) collect(`${edition.year}/${kind}.json`, kind, edition[kind]);
  return [...texts.values()];
}
