export const INSTITUTION =
  /\b(?:univ\w*|institu\w*|college|school|dept|department|faculty|lab(?:s|oratory)?|cent(?:er|re)|academy|hospital|research|foundation|pol[iy]tech?ni\w+|hochschule|tech|technolog\w+|association|society|council|ministry|corp(?:oration)?|iii?t|eth|epfl|mit|cnrs|inria|inc|ltd|gmbh)\b/i;

export const POST =
  /\b(?:prof(?:essor)?|lecturer|researcher|scientist|engineer|developer|director|student|candidate|c[etoi]o|vp|founder|president|chancellor|head|dean|chair|manager|postdoc\w*|fellow|analyst|consultant|lead|officer|secretary|member|treasurer|coordinator)\b/i;

const COMPANY =
  /\S (?:robotics|systems|software|solutions|analytics|networks|computing|consulting|services|security|studios?|industries|ventures|group|company|limited|llc|plc)\b/i;

const SHORT_UNIVERSITY = /^(?:TU|UC|KU|RWTH) \p{Lu}\p{Ll}/u;

/** The words of a post that stand in names too: "Prof. Ada Example", "Dean Sample", "Ben Chancellor". */
const IN_A_NAME =
  /\bprof(?:essor)?\.? (?!(?:of|in|at|and)\b|emerit|&)|\b(?:dean|head|fellow|lead|(?<!^|vice.|pro.)chancellor)\b(?! of\b)/gi;

/** Whether a text says where somebody works, or as what, and so is no name. */
export function describesAPerson(text: string): boolean {
  // "Mit" and "Eth" are given names, unless they are in capitals.
  const words = text
    .replace(/ ?[([].*/, "")
    .replace(IN_A_NAME, "")
    .replace(/\b(?:Mit|Eth)\b/g, "");
  return [INSTITUTION, COMPANY, SHORT_UNIVERSITY, POST].some((pattern) => pattern.test(words));
}

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

let countries: Set<string | undefined> | undefined;

export function isCountry(text: string): boolean {
  if (!countries) {
    const names = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
    const known = LETTERS.flatMap((first) => LETTERS.map((second) => names.of(first + second)));
    countries = new Set([...known, "USA", "US", "UK", "UAE", "Turkey", "Korea", "Hong Kong"]);
  }
  return countries.has(text);
}
