import { isUnlikeAName } from "../../content/checks/implausible";
import { namesABreak } from "./break-names";
import { toTextKey } from "../../lib/text/strings";
import { count, quote } from "../../content/wording";
import { groupBy } from "../../lib/util/group-by";
import { PARTICLE } from "../../lib/text/names";
import { Doubt, createYesNoDoubt } from "../import-error";
import { cut, isPlaceholder, oneLine } from "./text";

export const INSTITUTION =
  /\b(?:univ\w*|institu\w*|college|school|dept|department|faculty|lab(?:s|oratory)?|cent(?:er|re)|academy|hospital|research|foundation|pol[iy]tech?ni\w+|hochschule|tech|technolog\w+|association|society|council|ministry|corp(?:oration)?|iii?t|eth|epfl|mit|cnrs|inria|inc|ltd|gmbh)\b/i;

export const POST =
  /\b(?:prof(?:essor)?|lecturer|researcher|scientist|engineer|developer|director|student|candidate|c[etoi]o|vp|founder|president|chancellor|head|dean|chair|manager|postdoc\w*|fellow|analyst|consultant|lead|officer|secretary|member|treasurer|coordinator)\b/i;

const COMPANY =
  /\S (?:robotics|systems|software|solutions|analytics|networks|computing|consulting|services|security|studios?|industries|ventures|group|company|limited|llc|plc)\b/i;

const SHORT_UNIVERSITY = /^(?:TU|UC|KU|RWTH) \p{Lu}\p{Ll}/u;

/**
 * Job titles that also occur in names, as in "Prof. Ada Example" or "Dean Sample". They do not show that a text is a
 * job.
 */
const IN_A_NAME =
  /\bprof(?:essor)?\.? (?!(?:of|in|at|and)\b|emerit|&)|\b(?:dean|head|fellow|lead|(?<!^|vice.|pro.)chancellor)\b(?! of\b)/gi;

function matchesApartFromNames(text: string, patterns: readonly RegExp[]): boolean {
  // "Mit" and "Eth" are given names, unless they are in capitals.
  const words = text
    .replace(/ ?[([].*/, "")
    .replace(IN_A_NAME, "")
    .replace(/\b(?:Mit|Eth)\b/g, "");
  return patterns.some((pattern) => pattern.test(words));
}

export function isWorkplace(text: string): boolean {
  return matchesApartFromNames(text, [INSTITUTION, COMPANY, SHORT_UNIVERSITY]);
}

/** Whether a text is a workplace or a job title rather than a name. */
export function describesAPerson(text: string): boolean {
  return isWorkplace(text) || matchesApartFromNames(text, [POST]);
}

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

let countries: Set<string | undefined> | undefined;

function isCountry(text: string): boolean {
  if (!countries) {
    const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
    const known = LETTERS.flatMap((first) => LETTERS.map((second) => names.of(first + second)));
    countries = new Set([...known, "USA", "US", "UK", "UAE", "Turkey", "Korea", "Hong Kong"]);
  }
  return countries.has(text);
}

export interface NamedPerson {
  name: string;
  affiliation?: string;
}

const OUTSIDE_BRACKETS = String.raw`(?![^(\[]{0,200}[)\]])`;
const LIST_MARK = new RegExp(String.raw`[;|\n、；]${OUTSIDE_BRACKETS}`);
// Matches "and" between two names. It skips the slash in "S/O" (son of), and takes the Portuguese "e" only between two
// full names at the end of a list.
const CONJUNCTION = new RegExp(
  String.raw`(?:,? (?:and|And|AND|und|et(?! al\b)) |,? ?(?:[&+]|/(?<!\b[SDWAsdwa]/(?=[OLPolp] ))) ?| e (?<=[^ ,] [^ ,]+ . )(?=[^ ,]+ [^,]+$))${OUTSIDE_BRACKETS}`,
);
const SPANISH_AND = new RegExp(String.raw` y (?<=[^ ,] [^ ,]+ . )(?=[^ ,]+ [^,]+$)${OUTSIDE_BRACKETS}`);
const COMMA = new RegExp(
  String.raw`[,،，]${OUTSIDE_BRACKETS}(?! ?(?:jr|sr|ph\.? ?d|m\.?d|[bm]\.?sc|mba|mbbs|iii?)\.?(?:,|$))`,
  "i",
);
/** A dash or a colon after a full name is treated like a comma: an affiliation or another person may follow. */
const DASH = new RegExp(String.raw`(?: [-–—]|:) (?<=\S \S+ ?. )${OUTSIDE_BRACKETS}`);
const PART =
  "(?:co-?)?(?:moderat(?:or|ion|ed by)|(?:session )?chair(?:ed by|person)?|host|panell?ist|speaker|presenter|discussant|facilitator|organi[sz]er)s?";
const PART_LABEL = new RegExp(String.raw`^(?:${PART} ?:|(?:presented |moderated |chaired )?by) `, "i");
const NO_AFFILIATION = new RegExp(
  String.raw`^(?:${PART}|keynote|invited|slides|video|remote(?:ly)?|online|virtual|in[- ]person|recorded|confirmed|tentative|tb[acd]|(?:s?he|they)/\w+|.*@.*)$`,
  "i",
);
const WORD = String.raw`(?:\p{Lu}[\p{L}.'’-]*|${PARTICLE})`;
const NAME = new RegExp(`^${WORD}(?: ${WORD}){1,4}$`, "u");
const SURNAME = new RegExp(String.raw`^(?:(?:${PARTICLE}) )*\p{sc=Latin}\S*$`, "u");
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
  const isPhrase = / (?:the|for|in|on|to|is|with|your) |\) \S+ /.test(name) || name.split(" ").length > 7;
  if (!isNobody && !isPhrase && !isUnlikeAName(name)) return true;
  const question = `Is ${quote(name)} a person's name?`;
  return createYesNoDoubt(
    "person",
    toTextKey(name),
    question,
    ["person", "Yes, list them"],
    ["nobody", "No, leave it out"],
    !(isNobody && isStrict),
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

/** Removes a role in brackets from a name, such as "(moderator)". */
export const stripRole = (text: string): string =>
  oneLine(
    text.replace(/\(([^()]*)\)/g, (whole, aside: string) => (NO_AFFILIATION.test(aside.trim()) ? "" : whole)),
  );

/** Whether a line is a list of people: each of two to five words that start with capitals, with any affiliation. */
export function looksLikeNames(line: string): boolean {
  if (PART_LABEL.test(line)) return true;
  const parts = line.length < 300 ? line.split(LIST_MARK).flatMap(splitAtSeparators) : [""];
  return (
    parts.length > 0 &&
    parts.every((part, at) => NAME.test(readPerson(part).name) || (at > 0 && isPlace(part)))
  );
}

export const isNames = (text: string): boolean => looksLikeNames(text) && !describesAPerson(text);

/** The ways to read "Ada Example, Blue Heron". */
type Style = "several" | "affiliation" | "surname-first" | "one";

export interface NameContext {
  /**
   * `isKnown` is true of a name in the list of speakers, which is never split. `isSure` is true only if more than the
   * name is known of that person.
   */
  isKnown?: (name: string) => boolean;
  isSure?: (name: string) => boolean;
  /** What a comma mostly means in the column, where its cells show that. */
  habit?: Style;
  /** The cell is meant for one person. */
  isSingle?: boolean;
}

const isPlace = (text: string): boolean => describesAPerson(text) || isCountry(text);
const betweenAnds = (text: string): string[] => tidy(text.split(CONJUNCTION));
const betweenCommas = (text: string): string[] => tidy(text.split(COMMA).flatMap((part) => part.split(DASH)));
const splitAtSeparators = (text: string): string[] =>
  betweenAnds(text.replace(SPANISH_AND, " & ")).flatMap(betweenCommas);

function putGivenNameFirst(text: string): string[] {
  const { name, affiliation } = readPerson(text);
  const [family, given, more] = betweenCommas(name);
  return given && !more
    ? [`${given} ${family}${affiliation ? ` (${affiliation})` : ""}`]
    : splitAtSeparators(text);
}

/**
 * Reads "Ada Example, North University, Ben Sample, Acme". The parts after a name are its affiliation, up to the next
 * name.
 */
function attachAffiliations(text: string, cell: string): string[] {
  const isName = (part = ""): boolean => isNames(part) && !isCountry(part) && !hasTitleWords(part);
  const parts = betweenCommas(text).flatMap((part, at) =>
    at === 0 || part.includes(" / ") || isName(betweenAnds(part).at(-1)) ? betweenAnds(part) : part,
  );
  const mayBeSeveral = parts.length > 2 && !/[;|]/.test(cell);
  // A town of two words looks like a name, unless a country follows it.
  const starts = parts.flatMap((part, at) =>
    at === 0 || (mayBeSeveral && isName(part) && !isCountry(parts[at + 1] ?? "")) ? at : [],
  );
  return starts.map((at, nth) => {
    const rest = parts.slice(at + 1, starts[nth + 1]).join(", ");
    return `${parts[at]}${rest && ` (${rest})`}`;
  });
}

/** The people in one item of a cell, each with any affiliation in brackets. */
const READERS: Record<Style, (item: string, cell: string) => string[]> = {
  several: splitAtSeparators,
  affiliation: (item, cell) =>
    splitAtCommas(item).length > 0 ? attachAffiliations(item, cell) : splitAtSeparators(item),
  "surname-first": (item) => betweenAnds(item).flatMap(putGivenNameFirst),
  one: (item) => [item],
};

/** Splits a cell into its items, and each item at its commas. Items without a comma are dropped. */
const splitAtCommas = (cell: string): string[][] =>
  cell
    .split(LIST_MARK)
    .flatMap((item) =>
      betweenAnds(item.replace(/ \/ (?=(.*))/, (slash, rest: string) => (isPlace(rest) ? ", " : slash))),
    )
    .map((part) => betweenCommas(part).map((each) => readPerson(each).name))
    .filter(({ length }) => length > 1);

/** Works out from a cell's own words what its commas mean. It returns undefined if they do not show that. */
function detectCellStyle(cell: string): Style | undefined {
  const groups = splitAtCommas(cell);
  const later = groups.flatMap((parts) => parts.slice(1));
  if (later.some((part) => describesAPerson(part) || (isCountry(part) && part.includes(" "))))
    return "affiliation";
  // "Example, Ada" is surname first, but "Example, Dr." and "Example, Peru" are not. A star after a given name is
  // CMT's mark for the contact author.
  const mayBeTurned =
    later.length === groups.length &&
    !later.some((part) => isCountry(part) || /^\p{L}+\.\p{L}{2}|^(?:dr|prof)\.?$/iu.test(part));
  if (mayBeTurned && (groups.some(([first = ""]) => SURNAME.test(first)) || /, [^\s;()]+\*/.test(cell)))
    return "surname-first";
  const items = tidy(cell.split(LIST_MARK));
  // In "Ada Example, Acme; Ben Sample, North" each person may have an affiliation, and so in "Ada Example, Acme, Peru".
  const arePairs = items.length > 1 && items.length === groups.length && !cell.includes("(");
  if (
    arePairs ||
    later.length === 0 ||
    (isNames(groups[0]?.[0] ?? "") && later.every((part) => ONE_WORD.test(part)))
  )
    return undefined;
  const isList = later.length > 1 || items.flatMap(betweenAnds).length > 1;
  return isList || /^[^,]*\(|^\P{sc=Latin}*$/u.test(cell) ? "several" : undefined;
}

/** What a comma means in a column of names, if enough of its cells show that. */
export function detectNameStyle(cells: readonly string[]): Style | undefined {
  const shown = groupBy(cells.filter((cell) => cell.includes(",")).slice(0, 500), detectCellStyle);
  const [style, { length } = []] = [...shown].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return style === "several" || length > 1 ? (style as Style) : undefined;
}

/** The styles in which a cell could be meant, the likeliest first. */
function listLikelyStyles(cell: string, { habit, isSingle, isSure }: NameContext): Style[] {
  const later = splitAtCommas(cell).flatMap((parts) => parts.slice(1));
  if (later.length === 0) return SPANISH_AND.test(cell) ? ["several", "one"] : ["several"];
  const hasOneWord = later.every((part) => ONE_WORD.test(part));
  const shown = later.every((part) => isSure?.(part)) ? "several" : detectCellStyle(cell);
  const usual =
    habit === "surname-first" || isSingle ? (habit ?? "one") : hasOneWord ? "affiliation" : "several";
  const likeliest = shown ?? usual;
  const isBacked = likeliest === habit || (shown !== undefined && /[;|*]/.test(cell));
  // It still asks if the supposed affiliation looks like a person's name.
  if (shown === "several" || (isBacked && !(likeliest === "affiliation" && later.some(isNames))))
    return [likeliest];
  return [
    ...new Set<Style>([likeliest, "several", "affiliation", "surname-first", isSingle ? "one" : likeliest]),
  ];
}

/** The people in a cell, each with any affiliation in brackets, or a question where its commas leave a doubt. */
export function readPeopleCell(typed: string, context: NameContext = {}): string[] | Doubt<string[]> {
  // A post or an affiliation often has a line of its own, under the name.
  const cell = typed
    .replace(/[ \t]+/g, " ")
    .replace(/,? *\n(?=([^\n,;:]*)(.?))/g, (gap, next: string, mark: string) =>
      mark !== ":" && describesAPerson(next.split(/ [\p{Pd}/] /u)[0] ?? "") ? ", " : gap,
    );
  const items = tidy(cell.split(LIST_MARK));
  const isKnown = (item: string): boolean => Boolean(context.isKnown?.(item));
  const readings = (items.every(isKnown) ? (["one"] as const) : listLikelyStyles(cell, context)).map(
    (style) => {
      const people = items.flatMap((item) => (isKnown(item) ? item : READERS[style](item, cell)));
      return [
        style,
        `${count(people.length, "person", "people")}: ${cut(people.join("; "), 100)}`,
        people,
      ] as const;
    },
  );
  const distinct = readings.filter(
    ([, , people], at) => readings.findIndex((other) => String(other[2]) === String(people)) === at,
  );
  if (distinct.length === 1) return distinct[0]?.[2] ?? [];
  return new Doubt("names", toTextKey(cell), `Who is named in ${quote(oneLine(cell))}?`, distinct);
}

/**
 * Rewrites a list of authors from a script or a bibliography, like "['Ada', 'Ben']", with ";" between the people and
 * no footnote marks.
 */
export function stripCitationStyle(cell: string): string {
  if (/^\[['"].*['"]\]$/.test(cell)) return `${cell.slice(2, -2).replace(/['"], ?['"]/g, "; ")};`;
  if (/^(?:[^,;]+, (?:\p{Lu}\.[ -]?)+(?:,? (?:& |and )?|$))+$/u.test(cell))
    return `${cell.replace(/\.(?:,? (?:&|and)|,) /g, ".; ")};`;
  return cell.replace(/(?<=\p{L})(?:\d|[¹²³⁴-⁹])(?:,?\d)*(?=\*?(?:[,;]|$| and ))|(?<=\p{Ll}{3})\.$/gu, "");
}

/** The names in a cell, by its likeliest reading. */
export function plainNames(cell: string): string[] {
  const read = readPeopleCell(stripCitationStyle(cell));
  return (read instanceof Doubt ? (read.readings[0]?.[2] ?? []) : read).map((each) => readPerson(each).name);
}
