import { endOf } from "./programme";
import { editionPath, shareCardPath, speakerPath, talkPath } from "./routes";

export type Thing = Record<string, unknown>;

interface EditionFacts {
  year: number;
  isCurrent: boolean;
  name: string;
  title: string | null;
  description: string | null;
  days: readonly string[];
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

/** The site's root, or null: with no address set, no address is given. */
type Root = string | null;

const addressOf = (root: Root, path: string): string | undefined =>
  root ? root + encodeURI(path) : undefined;

function onlineEvent(root: Root, path: string, year: number, cancelled = false): Thing {
  const url = addressOf(root, path);
  return {
    "@type": "Event",
    url,
    image: addressOf(root, shareCardPath(year)),
    eventAttendanceMode: "https://schema.org/OnlineEventAttendanceMode",
    eventStatus: `https://schema.org/${cancelled ? "EventCancelled" : "EventScheduled"}`,
    location: { "@type": "VirtualLocation", url },
  };
}

export function describeEdition(root: Root, edition: EditionFacts): Thing {
  return {
    ...onlineEvent(root, edition.isCurrent ? "/" : editionPath(edition.year), edition.year),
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
    url: addressOf(root, speakerPath(year, speaker.id)),
    jobTitle: speaker.title,
    description: speaker.summary,
    affiliation: speaker.affiliation && { "@type": "Organization", name: speaker.affiliation },
  };
}

export function describeTalk(root: Root, edition: EditionFacts, talk: TalkFacts): Thing {
  return {
    ...onlineEvent(root, talkPath(edition.year, talk.id), edition.year, talk.cancelled),
    name: talk.topic,
    description: talk.summary,
    startDate: new Date(talk.start).toISOString(),
    endDate: new Date(endOf(talk)).toISOString(),
    performer: talk.speakers.map((speaker) => describeSpeaker(root, edition.year, speaker)),
    superEvent: describeEdition(root, edition),
  };
}

/** JSON-LD for a script block. "&" is escaped too, since Gatsby's Head decodes entities inside scripts. */
export function toScriptText(thing: Thing): string {
  const json = JSON.stringify(
    { "@context": "https://schema.org", ...thing },
    (_, value: unknown) => value ?? undefined,
  );
  return json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
