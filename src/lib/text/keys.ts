/** A key for comparing texts. It ignores case, spacing and the shape of quotes and dashes. */
export function textKey(text = ""): string {
  return text
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim()
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, "-")
    .replace(/ ?(\p{P}) ?/gu, "$1");
}

/** A key for comparing names. It also ignores a title, so "Dr. Ada Example" matches "Ada Example". */
export const nameKey = (name = ""): string =>
  textKey(name).replace(/^(?:(?:dr|prof|professor)[. ])+(?=\S+ )/, "");
