import type { Session, Speaker } from "../../content/model";
import { isWebAddress } from "../../lib/addresses/links";
import type { Findings } from "../findings";
import type { Row, WithheldRow } from "../merge/types";
import type { SessionRow } from "../rows/session-fields";
import { plainLine, stripMarkup } from "../rows/texts";
import type { Origin } from "../types";
import { guardContacts } from "../values/contacts";
import { looksLikeNames, plainNames } from "../values/names";
import type { ExportedLink } from "./export-json";

/** An export, whichever program made it. */
export interface Programme {
  /** The zone that the edition has after the import. */
  zone: string;
  days: string[];
  sessions: SessionRow[];
  /** Speakers who have no session yet. */
  others: Row<Speaker>[];
  /** The sessions that the export lists as not accepted. */
  withheld?: WithheldRow<Session>[];
}

export const describeOrigin = (index: number, title?: string): Origin => ({
  where: `Session ${index + 1}${title ? ` (${JSON.stringify(title)})` : ""}`,
});

/** A biography or an abstract of an export, with a question about any e-mail address or phone number in it. */
export const guardProse = (
  text: string | undefined,
  origin: Origin,
  problems: Findings,
): string | undefined =>
  guardContacts(text ?? "", (doubt, shown) => problems.settle(doubt, origin, shown)) || undefined;

/** An address of the export's own site may be given as a path. */
export function webAddress(url: string | undefined, base?: string): string | undefined {
  const isPath = url?.startsWith("/") && base !== undefined && isWebAddress(base);
  const whole = isPath ? new URL(base).origin + url : url?.replace(/^www\./, "https://www.");
  return whole && isWebAddress(whole) ? whole : undefined;
}

export function collectLinks(
  links: readonly ExportedLink[] = [],
  base?: string,
): { label: string; url: string; type?: string }[] {
  const all = links.flatMap(({ url: typed, title, label = title, type }) => {
    const url = webAddress(typed, base);
    return url ? [[url, { label: plainLine(label ?? new URL(url).hostname), url, type }] as const] : [];
  });
  return [...new Map(all).values()];
}

export const stripLinkTypes = (
  links: ReturnType<typeof collectLinks>,
): { label: string; url: string }[] | undefined =>
  links.length > 0 ? links.map(({ label, url }) => ({ label, url })) : undefined;

// Neither pretalx nor Sessionize has a field for chairs, so organisers put them where they can.

const CHAIR_LINE =
  /^(?:(?:session )?chairs?:|moderat(?:ors?|ion):|(?:chaired|moderated) by:?) (.{1,200}?)\.?$/im;

/** The people in a text, if it holds nothing else. */
export function chairsNamed(text = ""): string[] | undefined {
  const names = plainNames(text);
  return names.length > 0 && names.every(looksLikeNames) ? names : undefined;
}

/** Those on a line of a description such as "Chair: Ada Example". */
export const chairsInText = (text = ""): string[] | undefined =>
  /chair|moderat/i.test(text) ? chairsNamed(CHAIR_LINE.exec(stripMarkup(text))?.[1]) : undefined;
