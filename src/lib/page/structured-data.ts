import { getEnd } from "../programme/sessions";
import { editionPath, shareCardPath, speakerPath, talkPath } from "../addresses/routes";

export type Thing = Record<string, unknown>;

interface EditionFacts {
  year: number;
  isCurrent: boolean;
  name: string;
  title: string | null;
  description: string | null;
  days: readonly string[];
  attendance: string | null;
  venue: { name: string; address: string | null; url: string | null } | null;
}

interface SpeakerFacts {
  id: string;
  name: string;
  title?: string | null;
  affiliation?: string | null;
  summary?: string | null;
}

interface TalkFacts {
  id: string;
  topic: string;
  summary: string | null;
  start: number;
  minutes: number;
  cancelled: boolean;
  speakers: readonly SpeakerFacts[];
}

/** The site's URL, or null if it is not configured. The structured data then contains no URLs. */
type Root = string | null;

const toAbsoluteUrl = (root: Root, path: string): string | undefined =>
  root ? root + encodeURI(path) : undefined;

const ATTENDANCE_MODES: Record<string, string> = { "in-person": "Offline", hybrid: "Mixed" };

function describeLocation(
  { attendance, venue }: EditionFacts,
  url: string | undefined,
): Thing | Thing[] | undefined {
  const online = { "@type": "VirtualLocation", url };
  // Search engines reject a place without an address, so its name is used as a fallback.
  const place = venue && {
    "@type": "Place",
    name: venue.name,
    address: venue.address ?? venue.name,
    url: venue.url,
  };
  if (attendance === "in-person") return place ?? undefined;
  return attendance === "hybrid" && place ? [place, online] : online;
}

function describeEvent(root: Root, path: string, edition: EditionFacts, cancelled = false): Thing {
  const url = toAbsoluteUrl(root, path);
  return {
    "@type": "Event",
    url,
    image: toAbsoluteUrl(root, shareCardPath(edition.year)),
    eventAttendanceMode: `https://schema.org/${ATTENDANCE_MODES[edition.attendance ?? ""] ?? "Online"}EventAttendanceMode`,
    eventStatus: `https://schema.org/${cancelled ? "EventCancelled" : "EventScheduled"}`,
    location: describeLocation(edition, url),
  };
}

/** An Event must have a date, so an edition without days is not described. */
export function describeEdition(root: Root, edition: EditionFacts): Thing | undefined {
  if (edition.days.length === 0) return undefined;
  return {
    ...describeEvent(root, edition.isCurrent ? "/" : editionPath(edition.year), edition),
    name: edition.name,
    alternateName: edition.title,
    description: edition.description,
    startDate: edition.days[0],
    endDate: edition.days[edition.days.length - 1],
  };
}

export function describeSpeaker(root: Root, year: number, speaker: SpeakerFacts): Thing {
  return {
    "@type": "Person",
    name: speaker.name,
    url: toAbsoluteUrl(root, speakerPath(year, speaker.id)),
    jobTitle: speaker.title,
    description: speaker.summary,
    affiliation: speaker.affiliation && { "@type": "Organization", name: speaker.affiliation },
  };
}

export function describeTalk(root: Root, edition: EditionFacts, talk: TalkFacts): Thing {
  return {
    ...describeEvent(root, talkPath(edition.year, talk.id), edition, talk.cancelled),
    name: talk.topic,
    description: talk.summary,
    startDate: new Date(talk.start).toISOString(),
    endDate: new Date(getEnd(talk)).toISOString(),
    performer: talk.speakers.map((speaker) => describeSpeaker(root, edition.year, speaker)),
    superEvent: describeEdition(root, edition),
  };
}
