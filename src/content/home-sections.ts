import { SECTION_NAMES } from "../lib/page/home-sections";
import { makeAnchor, createIdMaker } from "./markdown/anchors";
import type { Section } from "./model";

/** Each section with its anchor: the name of a ready-made one, or else its heading. */
export function addAnchors<T extends Section>(
  sections: readonly (T | undefined)[],
): (T & { anchor: string })[] {
  const makeId = createIdMaker();
  for (const name of SECTION_NAMES) makeId(name);
  return sections.flatMap((section) =>
    section ? { ...section, anchor: section.show ?? makeId(makeAnchor(section.heading ?? "")) } : [],
  );
}
