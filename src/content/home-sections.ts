import { SECTION_NAMES } from "../lib/page/home-sections";
import { makeAnchor, createIdMaker } from "./markdown/anchors";
import type { Section } from "./model";

/**
 * Each section with its anchor: the name of a ready-made one, or else its heading. A translated section comes with its
 * original's anchor, and keeps it.
 */
export function addAnchors<T extends Section & { anchor?: string }>(
  sections: readonly (T | undefined)[],
): (T & { anchor: string })[] {
  const makeId = createIdMaker();
  // An editor's own section could be called "Programme" before the ready-made one existed, and it keeps that anchor.
  const showsProgramme = sections.some((section) => section?.show === "programme");
  for (const name of SECTION_NAMES) if (name !== "programme" || showsProgramme) makeId(name);
  return sections.flatMap((section) =>
    section
      ? { ...section, anchor: section.anchor ?? section.show ?? makeId(makeAnchor(section.heading ?? "")) }
      : [],
  );
}
