import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { formatDate } from "../../lib/dates";
import { listPaths, talkPath } from "../../lib/routes";
import { useLayoutData } from "../layout/layout-data";
import { BandText, PageBand } from "../layout/page-band";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { LocalTime } from "../schedule/local-time";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { StandInNote } from "../ui/stand-in-note";
import { Avatar } from "./avatar";

export const fragment = graphql`
  fragment SpeakerProfile on SpeakersJson {
    id: jsonId
    name
    title
    affiliation
    initial
    bio
    summary
    sample
    photo(use: PORTRAIT) {
      ...Picture
    }
    links {
      label
      url
    }
    talks {
      id: jsonId
      topic
      day
      start
      minutes
      cancelled
      zoneTime {
        time
        shift
      }
    }
  }
`;

interface Props {
  speaker: Queries.SpeakerProfileFragment;
  timeHeading: string;
}

export function SpeakerProfile({ speaker, timeHeading }: Props): ReactElement {
  const { edition } = useLayoutData();
  const post = [speaker.title, speaker.affiliation].filter(Boolean).join(", ");
  return (
    <>
      <PageBand
        title={speaker.name}
        back={{ label: `${edition.name} speakers`, to: listPaths(edition).speakers }}
      >
        {post && <BandText>{post}</BandText>}
      </PageBand>
      <PageBody className="grid gap-8 md:grid-cols-[13rem_minmax(0,var(--container-text))] md:gap-14">
        <div>
          <Avatar person={speaker} size={13} eager />
          {speaker.links.length > 0 && (
            <ul className="mt-4 flex flex-wrap gap-x-6 md:flex-col md:items-center">
              {speaker.links.map(({ label, url }, index) => (
                <li key={index}>
                  <SiteLink to={url} className="link inline-flex min-h-11 items-center font-semibold">
                    {label}
                  </SiteLink>
                </li>
              ))}
            </ul>
          )}
        </div>
        <div className="min-w-0">
          {speaker.bio && (
            <section className="mb-10">
              <h2 className="mb-4 text-2xl tracking-tight">Biography</h2>
              <RichText nodes={speaker.bio} className="text-lg" />
            </section>
          )}
          <h2 className="mb-4 text-2xl tracking-tight">{`At ${edition.name}`}</h2>
          {speaker.talks.length === 0 && <p className="text-muted">No talk is listed in the programme.</p>}
          <ul className="space-y-3">
            {speaker.talks.map((talk) => (
              <li key={talk.id} className="card relative p-5 transition-shadow hover:shadow-lg">
                <p className="text-sm font-semibold text-brand">
                  {`${formatDate(talk.day)}, ${talk.zoneTime.time} ${timeHeading}${talk.zoneTime.shift && ` (${talk.zoneTime.shift})`}`}
                </p>
                <h3 className="my-1 text-lg leading-snug">
                  <SiteLink to={talkPath(edition.year, talk.id)} className="card-link quiet-link">
                    {talk.topic}
                  </SiteLink>
                </h3>
                <LocalTime session={talk} />
                {talk.cancelled && <CancelledBadge className="mt-2" />}
              </li>
            ))}
          </ul>
          <StandInNote entries={[speaker]}>
            This person is made up, and stands in for a real speaker.
          </StandInNote>
        </div>
      </PageBody>
    </>
  );
}
