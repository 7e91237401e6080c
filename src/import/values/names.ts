import { isUnlikeAName } from "../../content/checks/implausible";
import { namesABreak } from "../../content/lists/break-names";
import { textKey } from "../../content/lists/sheet-keys";
import { count, quote } from "../../content/wording";
import { Doubt, type Reading } from "../import-error";
import { describesAPerson, isCountry, isOneAffiliation } from "./affiliations";
import { cut, isPlaceholder, oneLine } from "./text";

export interface NamedPerson {
  name: string;
  affiliation?: string;
}

const OUTSIDE_BRACKETS = String.raw`(?![^(\[]{0,200}[)\]])`;
const LIST_MARK = new RegExp(String.raw`[;|\n、；]${OUTSIDE_BRACKETS}`);
// "S/O" (son of) stands inside a name. So may "e", unless a whole name is on each side and ends the list.
const CONJUNCTION = new RegExp(
  String.raw`(?:,? (?:and|And|AND|und|et(?! al\b)) |,? ?(?:[&+]|/(?<!\b[SDWAsdwa]/(?=[OLPolp] ))) ?| e (?<=[^ ,] [^ ,]+ . )(?=[^ ,]+ [^,]+$))${OUTSIDE_BRACKETS}`,
);
const SPANISH_AND = new RegExp(String.raw` y (?<=[^ ,] [^ ,]+ . )(?=[^ ,]+ [^,]+$)${OUTSIDE_BRACKETS}`);
const COMMA = new RegExp(
  String.raw`[,،，]${OUTSIDE_BRACKETS}(?! ?(?:jr|sr|ph\.? ?d|m\.?d|[bm]\.?sc|mba|mbbs|iii?)\.?(?:,|$))`,
  "i",
);
const PART =
  "(?:co-?)?(?:moderat(?:or|ion|ed by)|(?:session )?chair(?:ed by|person)?|host|panell?ist|speaker|presenter|discussant|facilitator|organi[sz]er)s?";
const PART_LABEL = new RegExp(String.raw`^(?:${PART} ?:|(?:presented |moderated |chaired )?by) `, "i");
const NO_AFFILIATION = new RegExp(
  String.raw`^(?:${PART}|keynote|invited|slides|video|remote(?:ly)?|online|virtual|in[- ]person|recorded|confirmed|tentative|tb[acd]|(?:s?he|they)/\w+|.*@.*)$`,
  "i",
);
const ONE_WORD = /^\p{sc=Latin}+\.?$/u;
const NOBODY = /^(?:all|everyone|everybody|et al\.?|others|(?:speakers? )?tb[acd])$/i;

const NOT_A_PERSON =
  /[?!]$|\b(?:discussions?|sessions?|panels?|keynotes?|workshops?|tutorials?|opening|closing|remarks|talks?|lectures?|ceremony|presentations?|registration|q ?& ?a)$|^(?:open|general) (?:floor|mic)|\b(?:organi[sz](?:ers|adores|ateurs)|coord[ie]na(?:tors|dores)|todos|tous|committee|chairs?|moderators?|speakers?|panell?ists|participants|attendees|authors|presenters?|various)(?: \d+)?$/i;

/** Whether a text in capitals has words that titles have and names seldom do. */
export const hasTitleWords = (text: string): boolean =>
  NOT_A_PERSON.test(text) ||
  namesABreak(text) ||
  /\b(?:\w{3,}(?:ing|[st]ions?|ics|ments?|ity|ety|ology|ware)|the|for|with|how|why|what|new|data|welcome)\b/i.test(
    text,
  );

/** Whether a text under "Speaker" or "Name" is a person. `isStrict` assumes that "Open Discussion" is not. */
export function isPerson(name: string, isStrict = false): boolean | Doubt<boolean> {
  const isNobody = NOT_A_PERSON.test(name);
  if (
    !isNobody &&
    !isUnlikeAName(name) &&
    !/ (?:the|for|in|on|to|is|your) /.test(name) &&
    name.split(" ").length < 8
  )
    return true;
  const readings: Reading<boolean>[] = [
    ["person", "Yes, list them", true],
    ["nobody", "No, leave it out", false],
  ];
  return new Doubt(
    "person",
    textKey(name),
    `Is ${quote(name)} a person's name?`,
    isNobody && isStrict ? readings.reverse() : readings,
  );
}

const tidy = (parts: readonly string[]): string[] =>
  parts
    .map((part) =>
      oneLine(part)
        .replace(PART_LABEL, "")
        .replace(/^and |,$| et al\.?$/g, ""),
    )
    .filter((part) => part !== "" && !isPlaceholder(part) && !NOBODY.test(part));

/** Splits "Ada Example (Sample University)". A bracket with a part, such as "(moderator)", or a country is dropped. */
export function readPerson(text: string): NamedPerson {
  const asides: string[] = [];
  const name = text
    .replace(/<[^<>]*@[^<>]*>|[*†‡]/g, "")
    .replace(/(?<=\S) ?[([]((?:[^()[\]]|\([^()]*\))*)[)\]](?= ?(?:$|[([]))/g, (_, aside: string) => {
      asides.push(aside.trim());
      return "";
    })
    // CMT cuts a long affiliation short, and its bracket with it.
    .replace(/(?<=\S) \((?:[^()]|\([^()]*\))*$/, "")
    .replace(new RegExp(`(?:,| \\p{Pd}) ${PART}$`, "iu"), "");
  return {
    name: oneLine(name),
    affiliation: asides.find((aside) => aside && !NO_AFFILIATION.test(aside) && !isCountry(aside)),
  };
}

/** A name without the part that the person has in one session. */
export const withoutPart = (text: string): string =>
  oneLine(
    text.replace(/\(([^()]*)\)/g, (whole, aside: string) => (NO_AFFILIATION.test(aside.trim()) ? "" : whole)),
  );

/** The ways to read "Ada Example, Blue Heron". */
type Style = "several" | "affiliation" | "surname-first" | "one";

export interface NameContext {
  /** A name that is known is never split. One that `isSure` was not just made by an earlier import. */
  isKnown?: (name: string) => boolean;
  isSure?: (name: string) => boolean;
  /** What a comma mostly means in the column, where its cells show that. */
  habit?: Style;
  /** Picks one of the possible styles, of which the likeliest is first. */
  choose?: (styles: Style[]) => Style | undefined;
}

function turned(text: string): string {
  const { name, affiliation } = readPerson(text);
  const [family = "", given] = commaParts(name);
  return given === undefined ? text : `${given} ${family}${affiliation ? ` (${affiliation})` : ""}`;
}

/** The styles in which the parts between commas could be meant. `isWhole` says that they are all of their cell. */
function stylesOf(parts: readonly string[], isWhole: boolean, context: NameContext): Style[] {
  const { isKnown, isSure, habit } = context;
  const names = parts.map((part) => readPerson(part).name);
  const [first = "", second = "", third] = names;
  if (names.slice(1).some((name) => describesAPerson(name) && !isKnown?.(name)))
    return ["affiliation", "several"];
  if (!second || third || isSure?.(second) || (ONE_WORD.test(first) && isSure?.(first))) return ["several"];
  const usual = (styles: Style[]): Style[] =>
    styles.sort((a, b) => Number(b === habit) - Number(a === habit));
  if (ONE_WORD.test(first)) return habit === "surname-first" ? [habit] : usual(["surname-first", "several"]);
  if (ONE_WORD.test(second)) return usual(["affiliation", "several", "surname-first"]);
  const isList = habit === "several" || !isWhole || parts[0] !== first || !/\p{sc=Latin}/u.test(first);
  return isList ? ["several"] : usual(["several", "affiliation", "surname-first"]);
}

function splitAtCommas(text: string, isWhole: boolean, context: NameContext): string[] {
  const parts = context.isKnown?.(text) ? [text] : tidy(text.split(COMMA));
  const styles = stylesOf(parts, isWhole, context);
  const style = styles.length > 1 ? (context.choose?.(styles) ?? styles[0]) : styles[0];
  if (style !== "affiliation") return style === "several" ? parts : [turned(text)];
  // Each person has what follows them, up to the next part that can only be a name.
  const isName = (part: string, at: number): boolean =>
    at === 0 || (parts.length > 2 && looksLikeNames(part) && !describesAPerson(part) && !isCountry(part));
  const starts = parts.flatMap((part, at) => (isName(part, at) ? at : []));
  return starts.map((at, nth) => {
    const rest = parts.slice(at + 1, starts[nth + 1]).join(", ");
    return `${parts[at]}${rest && ` (${rest})`}`;
  });
}

/** "Ada Example, Sample University" as "Ada Example (Sample University)", unless more people may follow. */
function bracketed(item: string): string | undefined {
  const [name = "", ...rest] = item.split(new RegExp(`(?:,| [\\p{Pd}/]) ${OUTSIDE_BRACKETS}`, "u"));
  const isOne = !describesAPerson(name) && !CONJUNCTION.test(name) && !/[()]/.test(name);
  const isAfterDash = /^[^,]+ \S+ \p{Pd} \S+$/u.test(item);
  // A country of one word may be a name too.
  const isFrom = rest.length === 1 && rest.every((part) => part.includes(" ") && isCountry(part));
  return isOne && (isAfterDash || isFrom || isOneAffiliation(rest))
    ? `${name} (${rest.join(", ")})`
    : undefined;
}

const SURNAME = String.raw`(?:\p{Ll}+ )*[^\s,;|]+`;

/** "Example, Ada; van Sample, Ben", or CMT's list with its star on the author to write to. */
const isSurnameFirst = (cell: string): boolean =>
  new RegExp(String.raw`(?:^|[;|]) ?${SURNAME},|,[^;()]*\*`, "u").test(cell);

export const commaParts = (text: string): string[] => text.split(COMMA).map(oneLine);

/** Whether what follows a comma may be given names. "Dr.", "M.Sc" and "Peru" are none. */
export const mayBeGivenNames = (text: string): boolean =>
  !describesAPerson(text) && !isCountry(text) && !/^\p{L}+\.\p{L}{2}|^(?:dr|prof)\.?$/iu.test(text);

/** Whether a name is typed like "Example, Ada". */
export function isTurned(name: string): boolean {
  const [family = "", given, more] = commaParts(name);
  return Boolean(given && !more && new RegExp(`^${SURNAME}$`, "u").test(family) && mayBeGivenNames(given));
}

/** Whether ";" parts people who each have their affiliation after a comma. */
function haveAffiliations(cell: string, items: readonly string[], { choose }: NameContext): boolean {
  if (items.length < 2 || !/[;|]/.test(cell) || isSurnameFirst(cell)) return false;
  const rests = items.map((item) => commaParts(item).slice(1));
  if (rests.some(({ length }) => length === 0)) return false;
  if (rests.flat().some((part) => describesAPerson(part) || isCountry(part) || ONE_WORD.test(part)))
    return true;
  // In "Ada Example, Ben Sample (Sample University); …" the affiliations are elsewhere.
  return !cell.includes("(") && choose?.(["several", "affiliation"]) === "affiliation";
}

/** The people in a cell, each with any affiliation in brackets. ";" overrules the comma. */
export function splitNames(typed: string, context: NameContext = {}): string[] {
  const { isKnown = () => false, choose } = context;
  const cell = typed.replace(/[ \t]+/g, " ");
  // A post or an affiliation often has a line of its own, under the name.
  const joined = cell.replace(/,? *\n(?=([^\n,;:]*)(.?))/g, (gap, next: string, mark: string) =>
    mark !== ":" && describesAPerson(next.split(/ [\p{Pd}/] /u)[0] ?? "") ? ", " : gap,
  );
  const items = tidy(joined.split(LIST_MARK));
  const hasAffiliations = !items.some(isKnown) && haveAffiliations(cell, items, context);
  const areTurned = /[;|]/.test(cell) && isSurnameFirst(cell);
  const isOne = (part: string): boolean => areTurned && part.split(COMMA).length <= 2;
  return items.flatMap((item) => {
    const whole = isKnown(item) ? item : hasAffiliations ? `${item.replace(COMMA, " (")})` : bracketed(item);
    if (whole) return [whole];
    const isOneName = SPANISH_AND.test(item) && !COMMA.test(item) && choose?.(["several", "one"]) === "one";
    const parts = tidy((isOneName ? item : item.replace(SPANISH_AND, " & ")).split(CONJUNCTION));
    const isWhole = items.length === 1 && parts.length === 1;
    return parts.flatMap((part) => (isOne(part) ? turned(part) : splitAtCommas(part, isWhole, context)));
  });
}

/** What a comma means in a column of names, if enough of its cells leave no doubt. */
export function habitOf(cells: readonly string[]): Style | undefined {
  const sample = cells.filter((cell) => cell.includes(",")).slice(0, 500);
  const isList = (cell: string): boolean =>
    !LIST_MARK.test(cell) &&
    (commaParts(cell).length > 2 || CONJUNCTION.test(cell)) &&
    !bracketed(cell) &&
    looksLikeNames(cell);
  const [lists = 0, surnames = 0, places = 0] = [isList, isSurnameFirst, bracketed].map(
    (fits) => sample.filter((cell) => fits(cell)).length,
  );
  if (lists > Math.max(surnames, places)) return "several";
  return surnames > Math.max(1, places) ? "surname-first" : undefined;
}

/** The people that `split` finds in a cell, or a question where its styles give different ones. */
export function peopleOrDoubt(
  cell: string,
  split: typeof splitNames,
  context: NameContext,
): string[] | Doubt<string[]> {
  let styles: Style[] = [];
  const likeliest = split(cell, {
    ...context,
    choose: (each) => void (styles = styles.length > 0 ? styles : each),
  });
  const readings = styles.map((style) => {
    const people = split(cell, { ...context, choose: (each) => each.find((other) => other === style) });
    return [
      style,
      `${count(people.length, "person", "people")}: ${cut(people.join("; "), 100)}`,
      people,
    ] as const;
  });
  if (new Set(readings.map(([, label]) => label)).size < 2) return likeliest;
  return new Doubt("names", textKey(cell), `Who is named in ${quote(oneLine(cell))}?`, readings);
}

/** The lists of scripts and bibliographies, with ";" between their people. */
function withSemicolons(cell: string): string {
  if (/^\[['"].*['"]\]$/.test(cell)) return `${cell.slice(2, -2).replace(/['"], ?['"]/g, "; ")};`;
  const bibtex = cell.split(" and ");
  if (bibtex.length > 1 && isSurnameFirst(cell) && bibtex.every((name) => name.split(COMMA).length === 2))
    return bibtex.join("; ");
  const isCited = /^(?:[^,;]+, (?:\p{Lu}\.[ -]?)+(?:,? (?:& |and )?|$))+$/u.test(cell);
  return isCited ? `${cell.replace(/\.(?:,? (?:&|and)|,) /g, ".; ")};` : cell;
}

/** A list of authors, the given name first. CMT writes "Example, Ada*; Sample, Ben". */
export function splitAuthors(cell: string, context: NameContext = {}): string[] {
  // A number after a name points to a list of affiliations, and some systems put the affiliation after a colon.
  const bare = withSemicolons(cell)
    .replace(/(?<=\p{L})(?:\d|[¹²³⁴-⁹])(?:,?\d)*(?=\*?(?:[,;]|$| and ))/gu, "")
    .replace(/(?<=\S \S+)(?<!chairs?): ([^;\n]*)/gi, (_, aside: string) => ` (${aside.replace(/[()]/g, "")})`)
    .replace(/(?<=\p{Ll}{3})\.$/u, "")
    .replace(/^([^,;]+ \S+)\*, (\S+)$/, "$1 ($2)");
  const list = /^[^,()]+,[^,()]+\*$/.test(bare) && !/^\S+ \S+, \S+ \S/.test(bare) ? `${bare};` : bare;
  return splitNames(list, context);
}

export const plainNames = (cell: string): string[] =>
  splitAuthors(cell).flatMap((each) => readPerson(each).name || []);

/** Whether a line of a cell is a list of people: each of two to five words, which start with capitals. */
export function looksLikeNames(line: string): boolean {
  if (PART_LABEL.test(line)) return true;
  const word = String.raw`(?:\p{Lu}[\p{L}.'’-]*|van|von|de[lnr]?|d[aiu]|d[ao]s|l[ae]|te[nr]|bint?i?|al|el)`;
  const isName = (name: string): boolean => new RegExp(`^${word}(?: ${word}){1,4}$`, "u").test(name);
  const items = (bracketed(line) ?? line).split(
    new RegExp(`${LIST_MARK.source}|${CONJUNCTION.source}|${SPANISH_AND.source}|${COMMA.source}`),
  );
  return line.length < 300 && items.every((item) => isName(readPerson(item).name));
}
