import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { speakerPath } from "../../lib/addresses/routes";
import { useWords } from "../layout/use-words";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Avatar } from "./avatar";

export const fragment = graphql`
  fragment SpeakerCard on SpeakersJson {
    id: jsonId
    name
    title
    affiliation
    initial
    sample
    photo(use: PORTRAIT) {
      ...Picture
    }
  }
`;

interface CardProps {
  speaker: Queries.SpeakerCardFragment;
  year: number;
  heading: "h2" | "h3";
  /** Keeps the photo beside the text on wide screens too. */
  compact?: boolean;
}

export function SpeakerCard({ speaker, year, heading: Heading, compact }: CardProps): ReactElement {
  const layout = compact ? "" : "sm:flex-col sm:px-5 sm:py-8 sm:text-center";
  return (
    <li
      className={`card relative flex items-center gap-4 max-sm:flex-wrap p-4 transition-shadow hover:shadow-lg ${layout}`}
    >
      <Avatar person={speaker} size={compact ? 4 : 6} />
      <div className="min-w-0 max-sm:flex-1 max-sm:basis-28">
        <Heading dir="auto" className="text-lg leading-snug">
          <SiteLink to={speakerPath(year, speaker.id)} className="card-link quiet-link">
            {speaker.name}
          </SiteLink>
        </Heading>
        {speaker.title && (
          <p dir="auto" className="mt-1 text-sm font-semibold text-brand">
            {speaker.title}
          </p>
        )}
        {speaker.affiliation && (
          <p dir="auto" className="text-sm text-muted">
            {speaker.affiliation}
          </p>
        )}
      </div>
    </li>
  );
}

/**
 * With more speakers than this, most of them without a photo, the grid uses compact cards to avoid a page full of
 * large initials.
 */
const MOST_TALL_CARDS = 16;

interface GridProps extends Pick<CardProps, "year" | "heading"> {
  speakers: readonly Queries.SpeakerCardFragment[];
}

export function SpeakerGrid({ speakers, ...card }: GridProps): ReactElement {
  const t = useWords();
  const { length } = speakers;
  const compact = length > MOST_TALL_CARDS && speakers.filter(({ photo }) => photo).length < length / 2;
  const columns = length % 4 === 0 ? "md:grid-cols-4" : "md:grid-cols-3 lg:grid-cols-4";
  return (
    <>
      <ul
        className={`grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4 ${compact ? "lg:grid-cols-3" : columns}`}
      >
        {speakers.map((speaker) => (
          <SpeakerCard key={speaker.id} speaker={speaker} compact={compact} {...card} />
        ))}
      </ul>
      <PlaceholderNote entries={speakers}>{t("speakers.standIn")}</PlaceholderNote>
    </>
  );
}
