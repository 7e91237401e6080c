import { memoise } from "../../lib/util/memoise";
import { LIMITS } from "../../content/limits";
import { type ListName, LISTS } from "../../content/lists";
import { joinName, removeNameBraces, splitName } from "../../lib/text/names";
import { joinWords, quote } from "../../content/wording";
import { ImportError } from "../import-error";
import { getSheetRules, getSubjectField } from "../lists";
import { type PlainObject, isPlainObject } from "../types";
import { findDatePart } from "../values/date";
import { rankHeader, headerWords } from "../values/headers";
import { cleanCell } from "../../content/export/columns";
import { tooLarge, tooManyRows } from "./file";
import { type Grid, MOST_COLUMNS, tooManyColumns } from "./grid";

/** A record's keys with their texts. */
type Texts = (readonly [key: string, text: string, people?: string[]])[];

/**
 * These keys only group others, so they are left out of the header: `social: {twitter: …}` gives the column "twitter".
 */
const WRAPPER = /^(?:social.*|links?|name|title|contacts?)$/i;
const ANY_LIST = /members|people|persons|items|entries|list|rooms|tracks|events|slots/i;
const NAME_PART = /^(?:first|given|middle|last|family|sur)[ _-]?(?:name)?$/i;

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const isRecords = (value: unknown): boolean => isList(value) && value.some(isPlainObject);
const capitaliseKey = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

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

/**
 * Turns any value into the text of a cell. A list is joined with ";", and an object gives its name or, with `isLinks`,
 * its address.
 */
function toCellText(value: unknown, isLinks = false): string {
  if (isList(value)) return value.flatMap((item) => toCellText(item, isLinks) || []).join("; ");
  if (!isPlainObject(value)) return cleanCell(String(value ?? "")).replace(/^(?:~|null)$/, "");
  const first = (...keys: string[]): string => toCellText(keys.map((key) => value[key]).find(Boolean));
  const parts = Object.keys(value).filter((key) => NAME_PART.test(key));
  const name = first("name", "fullName", "title") || parts.map((key) => first(key)).join(" ");
  const [url, place] = [first("url", "link", "href"), first("affiliation", "institution", "company")];
  return (
    (isLinks && url) || (name && place ? `${name} (${place})` : name) || toCellText(Object.values(value))
  );
}

/** One person of a list of objects, as "Ada Example (Sample University)". No other key may pass for a name. */
function describePerson(person: PlainObject): string {
  const find = (pattern: RegExp): unknown =>
    Object.entries(person).find(([key, part]) => part && pattern.test(key))?.[1];
  const [given, middle, family] = ["first|given", "middle", "last|family|sur"].map((part) =>
    toCellText(find(new RegExp(`^(?:${part})[ _-]?(?:names?)?$`, "i"))),
  );
  const whole = toCellText(find(/^(?:(?:full|display|public|preferred|author|speaker)[ _-]?)?name$/i));
  const [only, other] = Object.values(person);
  const name =
    (/^[^,]+,[^,]+$/.test(whole) && splitName(whole).given && !splitName(whole).suffix
      ? joinName(splitName(whole))
      : whole) ||
    (given && family
      ? joinName({ given: `${given} ${middle}`.trim(), family, suffix: "", isOrganisation: false })
      : [given, middle, family].filter(Boolean).join(" ")) ||
    // OpenReview's username is the name with a number after it: "~Ada_Example1".
    /^~(\D+)\d+$/.exec(toCellText(person.username))?.[1]?.replaceAll("_", " ") ||
    toCellText(find(/^(?:author|speaker|person|title|id)$/i) ?? (other === undefined ? only : ""));
  if (!name)
    throw new ImportError(
      `A person has no "name", only ${joinWords(Object.keys(person).slice(0, 5).map(quote))}.`,
      "Add it.",
    );
  const places = [find(/^(?:affiliations?|institutions?|company|organi[sz]ation)$/i)].flat();
  const place = toCellText(places.map((each) => (isPlainObject(each) ? each.name : each)));
  // `readPerson` takes brackets two deep, so those of the affiliation itself stay only if they are simple.
  return place
    ? `${name} (${/^(?:[^()[\]]|\([^()]*\))*$/.test(place) ? place : place.replace(/[()[\]]/g, "")})`
    : name;
}

function flattenEntries(entries: [string, unknown][], prefix = ""): Texts {
  return entries.flatMap(([key, value]): Texts => {
    const name = prefix && /^(?:name|value|en)$/.test(key) ? prefix : `${prefix} ${key}`.trim();
    if (!isPlainObject(value)) return [[name, toCellText(value, /link|social|url/i.test(key))]];
    return flattenEntries(Object.entries(value), WRAPPER.test(key) && !("en" in value) ? prefix : name);
  });
}

/**
 * Flattens nested lists of records into one table. A parent's values, such as its day or group, are repeated in each
 * of its records.
 */
export function recordsToGrid(root: unknown, name: ListName, file: string): Grid {
  const rules = getSheetRules(name);
  const group = rules.heading?.field ?? "group";
  const heads = (...fields: string[]): ((key: string) => boolean) =>
    memoise((key: string) =>
      fields.some((field) => rules.columns[field] && rankHeader(rules.columns[field], headerWords(key)) >= 0),
    );
  const [isSubject, isStart, isPeople] = [
    heads(getSubjectField(rules), "lastName"),
    heads("start"),
    heads("speakers", "authors"),
  ];
  const has = (isKey: (key: string) => boolean, value: unknown): boolean =>
    typeof value === "object" &&
    Object.entries(value ?? {}).some(([key, part]) => isKey(key) || has(isKey, part));
  const records: Map<string, Texts[number]>[] = [];
  const isChairs = heads("chairs");

  /** People who are listed as objects stay apart, whatever commas or semicolons their details hold. */
  function readEntry([key, value]: [string, unknown]): Texts {
    if (!isList(value) || !isRecords(value) || !(isPeople(key) || isChairs(key)))
      return flattenEntries([[key, value]]);
    const people = value
      .flatMap((item) => (isPlainObject(item) ? describePerson(item) : toCellText(item) || []))
      // Braces mark a double surname for a paper's citations. In a speaker's or chair's name they would be shown.
      .map((person) => (name === "papers" ? person : removeNameBraces(person)));
    return [[key, people.join("; "), people]];
  }

  function visit(value: unknown, outer: string, above: Texts): void {
    if (isList(value)) return value.forEach((item) => visit(item, outer, above));
    const entries = isPlainObject(value)
      ? Object.entries(value)
      : value
        ? [["name", value] as [string, unknown]]
        : [];
    const plain = entries.flatMap(([key, part]) => (typeof part === "object" ? [] : key));
    const [isNamed, isTimed] = [plain.some(isSubject), plain.some(isStart)];
    // Inside a record that has a name, a list only holds further records if its key says so, like "members" or
    // "talks".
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
    const own = entries.filter(([key]) => !nested.has(key)).flatMap(readEntry);
    if (nested.size === 0 && own.length > 0)
      records.push(new Map([...above, ...own].map((cell) => [cell[0], cell])));
    if (records.length > LIMITS.listEntries) throw tooManyRows(file);
    if (above.length + own.length > MOST_COLUMNS) throw tooManyColumns(records.length);
    // A parent's name becomes the room, day or group of its records. So does the key of a list that has sibling lists.
    const chooseHeader = (text: string): string =>
      /^(room|track)s$/.exec(outer)?.[1] ?? (group !== "date" || findDatePart(text) ? group : "part");
    const shared = [
      ...above,
      ...own.map(([key, text, people]) => [isSubject(key) ? chooseHeader(text) : key, text, people] as const),
    ];
    for (const [key, part] of nested)
      visit(
        part,
        key,
        nested.size > 1 && isList(part) ? [...shared, [chooseHeader(key), capitaliseKey(key)]] : shared,
      );
  }

  refuseHuge(root, file);
  const [only, other] = isList(root) ? root : [root];
  if (
    isPlainObject(only) &&
    (has((key) => key === "conference", only.schedule) || (only.sessions && only.categories))
  )
    throw new ImportError(`${file} is the export of a programme.`, 'Import it as "pretalx" or "sessionize".');
  // Important dates may be one object: `submission: 15 June`.
  const isPairs =
    "was" in rules.columns &&
    !other &&
    isPlainObject(only) &&
    !has(isSubject, only) &&
    !Object.values(only).some(isRecords);
  visit(
    isPairs
      ? flattenEntries(Object.entries(only)).map(([key, date]) => ({ label: capitaliseKey(key), date }))
      : root,
    "",
    [],
  );
  const keys = [...new Set(records.flatMap((record) => [...record.keys()]))];
  if (keys.length > MOST_COLUMNS) throw tooManyColumns(1);
  if (keys.length === 0) throw new ImportError(`${file} holds no list of records.`, "Choose another file.");
  const rows = records.map((record, at) => ({
    number: at + 1,
    cells: keys.map((key) => record.get(key)?.[1]),
    people: keys.map((key) => record.get(key)?.[2]),
  }));
  return { isRecords: true, rows: [{ number: 0, cells: keys }, ...rows] };
}
