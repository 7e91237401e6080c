/** The home page's sections where home.json lists none. Each name is also the section's anchor. */
export const USUAL_SECTIONS = [
  "about",
  "dates",
  "messages",
  "speakers",
  "programme",
  "highlights",
  "news",
  "venue",
  "join",
  "sponsors",
  "organizers",
] as const;

export const SECTION_NAMES = [...USUAL_SECTIONS, "fees", "gallery"] as const;
