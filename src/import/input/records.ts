import { LIMITS } from "../../content/limits";
import type { SheetRules } from "../../content/lists/sheet";
import { ImportError } from "../import-error";
import { type Fields, isFields } from "../store/json-values";
import { datePart } from "../values/date";
import { headerRank, headerWords, subjectOf } from "../values/headers";
import { cleanCell, remembered } from "../values/text";
import { tooLarge, tooManyRows } from "./file";
import { type Grid, MOST_COLUMNS, tooManyColumns } from "./grid";

/** A record's texts, by their keys. */
type Texts = Map<string, string>;

/** The keys of these objects say what they hold without the object's own: `social: {twitter: …}`. */
const WRAPPER =
  /^(?:socials?|social[ _-]?(?:media|links|networks)|links?|name|contacts?|content|data|fields)$/i;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** Lists of records as one table. What a parent says, such as a day or a group, is repeated for its records. */
export function recordGrid(root: unknown, rules: SheetRules, file: string): Grid {
  if (
    isFields(root) &&
    (isFields(root.schedule) ? "conference" in root.schedule : isList(root.categories) && root.sessions)
  )
    throw new ImportError(`${file} is the export of a programme.`, 'Import it as "pretalx" or "sessionize".');
  const fieldsOf = remembered((key) =>
    Object.values(rules.columns).filter((rule) => headerRank(rule, headerWords(key)) >= 0),
  );
  const subject = rules.columns[subjectOf(rules)];
  const isSubject = (key: string): boolean =>
    fieldsOf(key).some((rule) => rule === subject || rule.holds === "namePart");
  const group = rules.heading?.field ?? "group";
  const records: Texts[] = [];
  let budget = LIMITS.textFileBytes * 2;

  // YAML's aliases let a small file stand for a huge or an endless one.
  function spend(size: number, depth: number): void {
    if ((budget -= size + 1) < 0) throw tooLarge(file);
    if (depth > LIMITS.nesting)
      throw new ImportError(`${file} is nested over ${LIMITS.nesting} deep.`, "Flatten it.");
  }

  /** A list's items go on one line, and of an object in it only the name or the address. */
  function textOf(value: unknown, depth: number, isLinks = false): string {
    spend(typeof value === "string" ? value.length : 0, depth);
    if (isList(value))
      return value
        .map((item) => textOf(item, depth + 1, isLinks))
        .filter(Boolean)
        .join("; ");
    if (!isFields(value)) return cleanCell(String(value ?? "")).replace(/^(?:~|null)$/, "");
    const texts = (...keys: string[]): string[] =>
      keys.map((key) => textOf(value[key], depth + 1)).filter(Boolean);
    const parts = Object.keys(value).filter((key) =>
      /^(?:first|given|middle|last|family|sur)[ _-]?(?:name)?$/i.test(key),
    );
    const [name] = [...texts("name", "fullName", "full_name"), texts(...parts).join(" ")].filter(Boolean);
    const [[url], [place]] = [texts("url", "link", "href"), texts("affiliation", "institution", "company")];
    if (name && !(url && isLinks)) return place ? `${name} (${place})` : name;
    return url ?? textOf(Object.values(value), depth + 1);
  }

  function textsOf(record: Fields, depth: number, prefix = ""): [string, string][] {
    return Object.entries(record).flatMap(([key, value]): [string, string][] => {
      const name = prefix && /^(?:name|value|en)$/.test(key) ? prefix : `${prefix} ${key}`.trim();
      spend(name.length, depth);
      return isFields(value)
        ? textsOf(value, depth + 1, WRAPPER.test(key) ? prefix : name)
        : [[name, textOf(value, depth, /link|social|url/i.test(key))]];
    });
  }

  /** Whether a value is, or leads to, records of the list. A speaker's links or a paper's authors are none. */
  function holdsRecords(key: string, value: unknown, depth: number): boolean {
    spend(0, depth);
    if (
      (WRAPPER.test(key) && !/data|content/.test(key)) ||
      (fieldsOf(key).length > 0 && !isSubject(key) && depth > 2 && !/^(?:rooms|days|tracks)$/.test(key))
    )
      return false;
    const items = isList(value) ? value : isFields(value) ? Object.values(value) : [];
    return items.some((item) =>
      isList(item)
        ? holdsRecords("", item, depth + 1)
        : isFields(item) &&
          Object.entries(item).some(([name, part]) => isSubject(name) || holdsRecords(name, part, depth + 2)),
    );
  }

  function visit(value: unknown, key: string, above: Texts, depth: number): void {
    spend(above.size, depth);
    if (isList(value)) return value.forEach((item) => visit(item, key, above, depth + 1));
    if (!isFields(value))
      return void (
        value &&
        key === "" &&
        depth > 1 &&
        records.push(new Map([["name", textOf(value, depth)]]))
      );
    const isOne = Object.entries(value).some(([name, part]) => isSubject(name) && typeof part !== "object");
    const isLeaf = (name: string, part: unknown): boolean =>
      !isOne && isFields(part) && fieldsOf(name).length === 0 && Object.keys(part).some(isSubject);
    const lists = Object.entries(value).filter(
      ([name, part]) => holdsRecords(name, part, depth) || isLeaf(name, part),
    );
    const nested = new Set(lists.map(([name]) => name));
    const own = textsOf(
      Object.fromEntries(Object.entries(value).filter(([name]) => !nested.has(name))),
      depth,
    );
    if (lists.length === 0 && records.push(new Map([...above, ...own])) > LIMITS.listEntries)
      throw tooManyRows(file);
    // The name of a parent is that of a room, a day or a group, not of an entry.
    const headerOf = (name: string, text: string): string =>
      !isSubject(name)
        ? name
        : /^(?:room|track)s?$/.test(key)
          ? key.replace(/s$/, "")
          : group !== "date" || datePart(text)
            ? group
            : "part";
    const shared = new Map([...above, ...own.map(([name, text]) => [headerOf(name, text), text] as const)]);
    for (const [name, part] of lists) {
      const isGroup = lists.length > 1 && !isLeaf(name, part) && (group !== "date" || datePart(name));
      visit(
        part,
        name,
        isGroup ? new Map([...shared, [group, name.replaceAll("_", " ")]]) : shared,
        depth + 1,
      );
    }
  }

  visit(root, "", new Map(), 0);
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  if (keys.length > MOST_COLUMNS) throw tooManyColumns(1);
  if (keys.length === 0) throw new ImportError(`${file} holds no list of records.`, "Choose another file.");
  const rows = records.map((record, at) => ({ number: at + 1, cells: keys.map((key) => record.get(key)) }));
  return { isRecords: true, rows: [{ number: 0, cells: keys }, ...rows] };
}
