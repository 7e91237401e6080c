/** The last entry of a list of authors that names only the first few. */
export const OTHERS = "et al.";

/** A name without its titles and degrees. An organisation, or a person with one name, has only `family`. */
export interface NameParts {
  given: string;
  family: string;
  /** "Jr." or "III". */
  suffix: string;
  isOrganisation: boolean;
}

const TITLES =
  /^(?:(?:(?:dra?|profa?|mrs?|ms|mx|engr|rev|assoc|asst)(?:\.-ing\.|\. ?| )|(?:ing|eng|med|rer|nat|phil|habil|ড|ডা|د)\. ?|(?:(?:associate |assistant )?professora?|doctor|miss|sir|dame|অধ্যাপক) ) ?)+(?=\S)/iu;
const SUFFIX = /^(?:[JS]r\.?|II|III|IV)$/;
const DEGREE =
  /^(?:Ph\.? ?D|M\.?D|[BM]\.?Sc|MBA|MBBS|MPH|Esq|D\.?Phil|DSc|FRS[A-Z]?|FRCP|FREng|FIEEE|[OMC]BE)\.?$/;
const ORGANISATION =
  /\b(?:consortium|collaboration|committee|group|team|project|initiative|network|universit\w+|institute|laboratory|society|association|foundation|council|organi[sz]ation|inc|ltd|gmbh)\b| (?:and|&|of|for) /i;

/** The words that begin a surname, as in "van der Quill". */
export const PARTICLE = "van|von|de[lnr]?|della|d[aiu]|d[ao]s|l[ae]|te[nr]|zu|bin|binti?|ibn|al|el";
const IS_PARTICLE = new RegExp(`^(?:${PARTICLE})$`);
/** With a capital, only these are surely no given name: "Al", "Bin" and "Di" may be. */
const CAPITAL_PARTICLE = /^(?:Von|De|Del|Della|Dos)$/;

/** Removes the braces that mark a surname for `splitName`: "Neva {Orrow Tolland}" is shown as "Neva Orrow Tolland". */
export const removeNameBraces = (name: string): string => name.replace(/\{([^{}]*)\}/g, "$1");

function findSurnameStart(words: readonly string[]): number {
  // Braces come first, since a particle before them belongs to the given name: "María del Mar {Ejemplo Muestra}".
  const braced = words.findIndex((word) => word.startsWith("{"));
  if (braced >= 0) return braced;
  const particle = words.findIndex(
    (word, at) => at > 0 && (IS_PARTICLE.test(word) || CAPITAL_PARTICLE.test(word)),
  );
  if (particle >= 0) return particle;
  // "Ana Ejemplo y Muestra" has two surnames.
  return words.length > 3 && words.at(-2) === "y" ? words.length - 3 : words.length - 1;
}

/**
 * Reads "Dr. Ilka van der Quill", "Osric Pellam, Jr." or "Pellam, Jr., Osric". No rule can tell a double surname from
 * a middle name, so it is marked as in BibTeX: "Neva {Orrow Tolland}" or "Orrow Tolland, Neva". Braces round the
 * whole make an organisation.
 */
export function splitName(typed: string): NameParts {
  const name = typed.trim().replace(/\s+/g, " ");
  if (/^\{[^{}]*\}$/.test(name) || ORGANISATION.test(name.replace(/\{[^{}]*\}|\(.*\)/g, "")))
    return { given: "", family: removeNameBraces(name), suffix: "", isOrganisation: true };

  const parts = name
    .replace(/(?<=\S) \([^()]*\)/g, "")
    .split(/ ?, ?/)
    .map((part): string[] => part.replace(TITLES, "").match(/\{[^{}]*\}|\S+/g) ?? []);
  let suffix = "";
  for (const [at, words] of parts.entries()) {
    const endsWith = (pattern: RegExp): boolean =>
      (at > 0 || words.length > 1) && pattern.test(words.at(-1) ?? "");
    while (endsWith(DEGREE)) words.pop();
    if (endsWith(SUFFIX)) suffix = words.pop() ?? "";
  }
  const [first = [], afterComma] = parts.filter((words) => words.length > 0);
  const start = findSurnameStart(first);
  const [given, family] = afterComma ? [afterComma, first] : [first.slice(0, start), first.slice(start)];
  const join = (words: string[]): string => removeNameBraces(words.join(" "));
  return { given: join(given), family: join(family), suffix, isOrganisation: false };
}

/** A name in the order in which it is spoken, with braces only where `splitName` would misread it without them. */
export function joinName({ given, family, suffix, isOrganisation }: NameParts): string {
  const spell = (surname: string): string =>
    [given, surname].filter(Boolean).join(" ") + (suffix && `, ${suffix}`);
  const read = splitName(spell(family));
  const isClear = read.family === family && (read.isOrganisation === isOrganisation || !family.includes(" "));
  return spell(isClear ? family : `{${family}}`);
}

/** "Pellam, Jr., Osric" */
export const putSurnameFirst = ({ given, family, suffix }: NameParts): string =>
  given ? [family, suffix, given].filter(Boolean).join(", ") : `${family} ${suffix}`.trim();

/** Google Scholar wants no titles, and takes the last word for the surname unless a comma says otherwise. */
export function formatForScholar(name: string): string {
  const parts = splitName(name);
  const isPlain = !parts.suffix && !parts.family.includes(" ");
  return isPlain ? `${parts.given} ${parts.family}`.trim() : putSurnameFirst(parts);
}

/** The name without the titles before it, whose first letter is the person's initial. */
export const removeTitles = (name: string): string => removeNameBraces(name).trim().replace(TITLES, "");
