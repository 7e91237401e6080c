import { unlessRefused } from "../import-error";
import { withoutMarkup } from "../rows/texts";
import { looksLikeNames, plainNames } from "../values/names";

// Neither pretalx nor Sessionize has a field for chairs, so organisers put them where they can.

const CHAIR_LINE =
  /^(?:(?:session )?chairs?:|moderat(?:ors?|ion):|(?:chaired|moderated) by:?) (.{1,200}?)\.?$/im;

/** The people in a text, if it holds nothing else. */
export function chairsNamed(text = ""): string[] | undefined {
  const names = unlessRefused(() => plainNames(text)) ?? [];
  return names.length > 0 && names.every(looksLikeNames) ? names : undefined;
}

/** Those on a line of a description such as "Chair: Ada Example". */
export const chairsInText = (text = ""): string[] | undefined =>
  /chair|moderat/i.test(text) ? chairsNamed(CHAIR_LINE.exec(withoutMarkup(text))?.[1]) : undefined;
