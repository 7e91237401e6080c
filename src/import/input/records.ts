import { LIMITS } from "../../content/limits";
import { type ListName, LISTS } from "../../content/lists";
import { ImportError } from "../import-error";
import { sheetOf } from "../kinds";
import { isFields } from "../store/json-values";
import { datePart } from "../values/date";
import { headerRank, headerWords, subjectOf } from "../values/headers";
import { cleanCell, remembered } from "../values/text";
import { tooLarge, tooManyRows } from "./file";
import { type Grid, MOST_COLUMNS, tooManyColumns } from "./grid";

/** A record's keys with their texts. */
type Texts = (readonly [key: string, text: string])[];

/** The keys inside these say what they hold without the outer one: `social: {twitter: …}`, `name: {first: …}`. */
const WRAPPER = /^(?:social.*|links?|name|title|contacts?)$/i;
const ANY_LIST = /members|people|persons|items|entries|list|rooms|tracks|events|slots/i;
const NAME_PART = /^(?:first|given|middle|last|family|sur)[ _-]?(?:name)?$/i;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isRecords = (value: unknown): boolean => isList(value) && value.some(isFields);
const inWords = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** Refuses a value that is too deep or, written out, too large. YAML's aliases can make either of a small file. */
function refuseHuge(root: unknown, file: string): void {
  let size = 0;
  (function measure(value: unknown, depth: number): void {
    size += typeof value === "string" ? value.length + 1 : 1;
    if (size > LIMITS.textFileBytes) throw tooLarge(file);
    if (depth > LIMITS.nesting)
      throw new ImportError(`${file} is nested over ${LIMITS.nesting} deep.`, "Flatten it.");
    if (typeof value === "object") for (const part of Object.values(value ?? {})) measure(part, depth + 1);
  })(root, 0);
}

/** A list's items go on one line, and of an object in it only the name or, for `isLinks`, the address. */
function textOf(value: unknown, isLinks = false): string {
  if (isList(value)) return value.flatMap((item) => textOf(item, isLinks) || []).join("; ");
  if (!isFields(value)) return cleanCell(String(value ?? "")).replace(/^(?:~|null)$/, "");
  const first = (...keys: string[]): string => textOf(keys.map((key) => value[key]).find(Boolean));
  const parts = Object.keys(value).filter((key) => NAME_PART.test(key));
  const name = first("name", "fullName", "title") || parts.map((key) => first(key)).join(" ");
  const [url, place] = [first("url", "link", "href"), first("affiliation", "institution", "company")];
  return (isLinks && url) || (name && place ? `${name} (${place})` : name) || textOf(Object.values(value));
}

function textsOf(entries: [string, unknown][], prefix = ""): Texts {
  return entries.flatMap(([key, value]): Texts => {
    const name = prefix && /^(?:name|value|en)$/.test(key) ? prefix : `${prefix} ${key}`.trim();
    if (!isFields(value)) return [[name, textOf(value, /link|social|url/i.test(key))]];
    return textsOf(Object.entries(value), WRAPPER.test(key) && !("en" in value) ? prefix : name);
  });
}

/** Lists of records as one table. What a parent says, such as a day or a group, is repeated for its records. */
export function recordGrid(root: unknown, name: ListName, file: string): Grid {
  const rules = sheetOf(name);
  const group = rules.heading?.field ?? "group";
  const heads = (...fields: string[]): ((key: string) => boolean) =>
    remembered((key) =>
      fields.some((field) => rules.columns[field] && headerRank(rules.columns[field], headerWords(key)) >= 0),
    );
  const [isSubject, isStart, isPeople] = [
    heads(subjectOf(rules), "lastName"),
    heads("start"),
    heads("speakers", "authors"),
  ];
  const has = (isKey: (key: string) => boolean, value: unknown): boolean =>
    typeof value === "object" &&
    Object.entries(value ?? {}).some(([key, part]) => isKey(key) || has(isKey, part));
  const records: Map<string, string>[] = [];

  function visit(value: unknown, outer: string, above: Texts): void {
    if (isList(value)) return value.forEach((item) => visit(item, outer, above));
    const entries = isFields(value)
      ? Object.entries(value)
      : value
        ? [["name", value] as [string, unknown]]
        : [];
    const plain = entries.flatMap(([key, part]) => (typeof part === "object" ? [] : key));
    const [isNamed, isTimed] = [plain.some(isSubject), plain.some(isStart)];
    // Under a record that has a name, only a list that is called like ours holds further records.
    const isParent = (key: string, part: unknown): boolean =>
      isNamed
        ? isList(part) &&
          (isSubject(key) || ANY_LIST.test(key) || Boolean(LISTS[name].sheetName?.test(key))) &&
          (!isTimed || has(isStart, part))
        : !WRAPPER.test(key) && !isPeople(key);
    const nested = new Map(
      entries.filter(
        ([key, part]) =>
          isParent(key, part) && (has(isSubject, part) || (!isNamed && !isTimed && isRecords(part))),
      ),
    );
    const own = textsOf(entries.filter(([key]) => !nested.has(key)));
    if (nested.size === 0 && own.length > 0) records.push(new Map([...above, ...own]));
    if (records.length > LIMITS.listEntries) throw tooManyRows(file);
    if (above.length + own.length > MOST_COLUMNS) throw tooManyColumns(records.length);
    // The name of a parent is that of a room, a day or a group, and so is the key of one list among several.
    const headerOf = (text: string): string =>
      /^(room|track)s$/.exec(outer)?.[1] ?? (group !== "date" || datePart(text) ? group : "part");
    const shared = [
      ...above,
      ...own.map(([key, text]) => [isSubject(key) ? headerOf(text) : key, text] as const),
    ];
    for (const [key, part] of nested)
      visit(part, key, nested.size > 1 && isList(part) ? [...shared, [headerOf(key), inWords(key)]] : shared);
  }

  refuseHuge(root, file);
  const [only, other] = isList(root) ? root : [root];
  if (
    isFields(only) &&
    (has((key) => key === "conference", only.schedule) || (only.sessions && only.categories))
  )
    throw new ImportError(`${file} is the export of a programme.`, 'Import it as "pretalx" or "sessionize".');
  // Important dates may be one object: `submission: 15 June`.
  const isPairs =
    "was" in rules.columns &&
    !other &&
    isFields(only) &&
    !has(isSubject, only) &&
    !Object.values(only).some(isRecords);
  visit(
    isPairs ? textsOf(Object.entries(only)).map(([key, date]) => ({ label: inWords(key), date })) : root,
    "",
    [],
  );
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  if (keys.length > MOST_COLUMNS) throw tooManyColumns(1);
  if (keys.length === 0) throw new ImportError(`${file} holds no list of records.`, "Choose another file.");
  const rows = records.map((record, at) => ({ number: at + 1, cells: keys.map((key) => record.get(key)) }));
  return { isRecords: true, rows: [{ number: 0, cells: keys }, ...rows] };
}
