import { calendarFiles } from "./calendar";
import type { Build, SiteFiles } from "./site-files";

export const programmeFiles = ({ content: { site }, editions, url }: Build): SiteFiles =>
  editions.flatMap((edition) => [...calendarFiles(edition, { site, url, builtAt: new Date() })]);
