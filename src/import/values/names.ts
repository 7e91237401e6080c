import { quote } from "../../content/wording";
import { ImportError } from "../import-error";
import { describesAPerson, isOneAffiliation } from "./affiliations";
import { isCountry } from "./countries";
import { isPlaceholder, oneLine } from "./text";

export interface NamedPerson {
  name: string;
  affiliation?: string;
}

const OUTSIDE_BRACKETS = String.raw`(?![^(\[]{0,200}[)\]])`;
const LIST_MARK = new RegExp(String.raw`[;|\n、；]${OUTSIDE_BRACKETS}`);
// "S/O" (son of) stands inside a name. So may "e" and "y", unless a whole name is on each side and ends the list.
const CONJUNCTION = new RegExp(
  String.raw`(?:,? (?:and|And|AND|und|et(?! al\b)) |,? ?(?:[&+]|/(?<!\b[SDWAsdwa]/(?=[OLPolp] ))) ?| [ey] (?<=[^ ,] [^ ,]+ . )(?=[^ ,]+ [^,]+$))${OUTSIDE_BRACKETS}`,
);
const COMMA = new RegExp(
  String.raw`[,،，]${OUTSIDE_BRACKETS}(?! ?(?:jr|sr|ph\.? ?d|m\.?d|[bm]\.?sc|mba|mbbs|iii?)\.?(?:,|$))`,
  "i",
);
const PART =
  "(?:co-?)?(?:moderat(?:or|ion|ed by)|(?:session )?chair(?:ed by|person)?|host|panell?ist|speaker|presenter|discussant|facilitator|organi[sz]er)s?";
const PART_LABEL = new RegExp(String.raw`^(?:${PART} ?:|(?:presented |moderated |chaired )?by) `, "i");
const NO_AFFILIATION = new RegExp(
  String.raw`^(?:${PART}|keynote|invited|remote(?:ly)?|online|virtual|in[- ]person|recorded|confirmed|tentative|tb[acd]|(?:s?he|they)/\w+|.*@.*)$`,
  "i",
);
const ONE_WORD = /^\p{sc=Latin}+\.?$/u;
const NOBODY = /^(?:all|everyone|everybody|et al\.?|others|(?:speakers? )?tb[acd])$/i;

/** "Organisers" or "Invited speaker", typed where a name would be. */
export const namesNobody = (text: string): boolean =>
  /^(?:(?:the|all|invited|keynote|contributed|guest|various|multiple|local|workshop|conference|program(?:me)?|organi[sz]ing|general|department|session|poster) )*(?:organi[sz](?:ers|adores|ateurs)|coord[ie]na(?:tors|dores)|todos|tous|committee|chairs?|moderators?|speakers?|panell?ists|participants|attendees|authors|presenters?|various)(?: \d+)?$/i.test(
    text,
  );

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

/** Without brackets in the cell an affiliation is a guess, and a wrong one would lose a person. */
export const hasGuessedAffiliation = (cell: string, people: readonly NamedPerson[]): boolean =>
  !/[([]/.test(cell) && people.some(({ affiliation }) => affiliation);

/** A name without the part that the person has in one session. */
export const withoutPart = (text: string): string =>
  oneLine(
    text.replace(/\(([^()]*)\)/g, (whole, aside: string) => (NO_AFFILIATION.test(aside.trim()) ? "" : whole)),
  );

const unclear = (text: string): ImportError =>
  new ImportError(
    `${quote(text)} could be one person or several.`,
    'Put ";" between people, and an affiliation in brackets.',
  );

function splitAtCommas(text: string, isKnown: (name: string) => boolean): string[] {
  if (isKnown(text)) return [text];
  const parts = tidy(text.split(COMMA));
  const unknown = parts.map((part) => readPerson(part).name).filter((name) => !isKnown(name));
  // "Family, Given" and "Name, University, Country" are one person each.
  const mayBeOnePerson =
    (parts.length === 2 && unknown.length === 2 && unknown.some((name) => ONE_WORD.test(name))) ||
    (parts.length > 1 && unknown.some(describesAPerson));
  if (mayBeOnePerson) throw unclear(text);
  return parts;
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
function haveAffiliations(cell: string, items: readonly string[]): boolean {
  if (items.length < 2 || !/[;|]/.test(cell) || isSurnameFirst(cell)) return false;
  const rests = items.map((item) => commaParts(item).slice(1));
  if (rests.some(({ length }) => length === 0)) return false;
  if (rests.flat().some((part) => describesAPerson(part) || isCountry(part) || ONE_WORD.test(part)))
    return true;
  // In "Ada Example, Ben Sample (Sample University); …" the affiliations are elsewhere.
  if (cell.includes("(")) return false;
  throw unclear(cell);
}

/** The people in a cell, as typed. A name that `isKnown` is never split, and ";" overrules the comma. */
export function splitNames(typed: string, isKnown: (name: string) => boolean = () => false): string[] {
  const cell = typed.replace(/[ \t]+/g, " ");
  // A post or an affiliation often has a line of its own, under the name.
  const joined = cell.replace(/,? *\n(?=([^\n,;:]*)(.?))/g, (gap, next: string, mark: string) =>
    mark !== ":" && describesAPerson(next.split(/ [\p{Pd}/] /u)[0] ?? "") ? ", " : gap,
  );
  const items = tidy(joined.split(LIST_MARK));
  const hasAffiliations = !items.some(isKnown) && haveAffiliations(cell, items);
  const areTurned = /[;|]/.test(cell) && isSurnameFirst(cell);
  const isOne = (part: string): boolean => areTurned && part.split(COMMA).length <= 2;
  return items.flatMap((item) => {
    const whole = isKnown(item) ? item : hasAffiliations ? `${item.replace(COMMA, " (")})` : bracketed(item);
    if (whole) return [whole];
    const parts = tidy(item.split(CONJUNCTION));
    return parts.flatMap((part) => (isOne(part) ? part : splitAtCommas(part, isKnown)));
  });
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
export function readAuthors(cell: string): NamedPerson[] {
  // A number after a name points to a list of affiliations, and some systems put the affiliation after a colon.
  const bare = withSemicolons(cell)
    .replace(/(?<=\p{L})(?:\d|[¹²³⁴-⁹])(?:,?\d)*(?=\*?(?:[,;]|$| and ))/gu, "")
    .replace(/(?<=\S \S+)(?<!chairs?): ([^;\n]*)/gi, (_, aside: string) => ` (${aside.replace(/[()]/g, "")})`)
    .replace(/(?<=\p{Ll}{3})\.$/u, "")
    .replace(/^([^,;]+ \S+)\*, (\S+)$/, "$1 ($2)");
  const list = /^[^,()]+,[^,()]+\*$/.test(bare) && !/^\S+ \S+, \S+ \S/.test(bare) ? `${bare};` : bare;
  return splitNames(list).flatMap((item) => {
    const person = readPerson(item);
    const [family = "", given] = person.name.split(COMMA);
    const name = oneLine(given === undefined ? family : `${given} ${family}`);
    return name ? { ...person, name } : [];
  });
}

export const plainNames = (cell: string): string[] => readAuthors(cell).map(({ name }) => name);

/** Whether a line of a cell is a list of people: each of two to five words, which start with capitals. */
export function looksLikeNames(line: string): boolean {
  if (PART_LABEL.test(line)) return true;
  const word = String.raw`(?:\p{Lu}[\p{L}.'’-]*|van|von|de[lnr]?|d[aiu]|d[ao]s|l[ae]|te[nr]|bint?i?|al|el)`;
  const isName = (name: string): boolean => new RegExp(`^${word}(?: ${word}){1,4}$`, "u").test(name);
  const items = (bracketed(line) ?? line).split(
    new RegExp(`${LIST_MARK.source}|${CONJUNCTION.source}|${COMMA.source}`),
  );
  return line.length < 300 && items.every((item) => isName(readPerson(item).name));
}
