import type { Speaker } from "../../content/model";
import { isWebAddress } from "../../lib/links";
import type { Row } from "../merge/types";
import type { SessionRow } from "../rows/session-fields";
import { plainLine } from "../rows/texts";
import type { Origin } from "../types";
import type { ExportedLink } from "./export-json";

/** An export, whichever program made it. */
export interface Programme {
  /** The zone that the edition has after the import. */
  zone: string;
  days: string[];
  sessions: SessionRow[];
  /** Speakers who have no session yet. */
  others: Row<Speaker>[];
}

export const originOf = (index: number, title?: string): Origin => ({
  where: `Session ${index + 1}${title ? ` (${JSON.stringify(title)})` : ""}`,
});

/** An address of the export's own site may be given as a path. */
export function webAddress(url: string | undefined, base?: string): string | undefined {
  const isPath = url?.startsWith("/") && base !== undefined && isWebAddress(base);
  const whole = isPath ? new URL(base).origin + url : url?.replace(/^www\./, "https://www.");
  return whole && isWebAddress(whole) ? whole : undefined;
}

export function linksOf(
  links: readonly ExportedLink[] = [],
  base?: string,
): { label: string; url: string; type?: string }[] {
  const all = links.flatMap(({ url: typed, title, label = title, type }) => {
    const url = webAddress(typed, base);
    return url ? [[url, { label: plainLine(label ?? new URL(url).hostname), url, type }] as const] : [];
  });
  return [...new Map(all).values()];
}

export const withoutTypes = (
  links: ReturnType<typeof linksOf>,
): { label: string; url: string }[] | undefined =>
  links.length > 0 ? links.map(({ label, url }) => ({ label, url })) : undefined;
