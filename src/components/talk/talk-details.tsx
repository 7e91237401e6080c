import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { useMinute } from "../../hooks/use-clock";
import { isOnNow, isWithin } from "../../lib/programme";
import { dayAnchor, listPaths } from "../../lib/routes";
import { useLayoutData } from "../layout/layout-data";
import { BandText, PageBand } from "../layout/page-band";
import { SpeakerCard } from "../people/speaker-grid";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { FloatingJoinLink } from "../schedule/join-link";
import { Icon } from "../ui/icon";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { StandInNote } from "../ui/stand-in-note";
import { TalkTimes } from "./talk-times";

export const fragment = graphql`
  fragment Talk on ScheduleJson {
    ...Slot
    ...SessionTimes
    kind
    abstract
    summary
    recordingUrl
    slidesUrl
    sample
    window {
      from
      until
    }
    speakers {
      ...SpeakerCard
    }
  }
`;

interface Props {
  talk: Queries.TalkFragment;
  timeHeading: string;
  editionJoinUrl: string | null;
}

export function TalkDetails({ talk, timeHeading, editionJoinUrl }: Props): ReactElement {
  const { edition } = useLayoutData();
  const now = useMinute() ?? -Infinity;
  const joinUrl = talk.joinUrl ?? editionJoinUrl;
  const names = talk.speakers.map(({ name }) => name).join(", ");
  const back = {
    label: `${edition.name} schedule`,
    to: `${listPaths(edition).schedule}#${dayAnchor(talk.dayIndex)}`,
  };
  return (
    <>
      <PageBand title={talk.topic} back={back}>
        {(talk.kind || names) && <BandText>{[talk.kind, names].filter(Boolean).join(" · ")}</BandText>}
        {talk.cancelled && <CancelledBadge className="mt-5 px-4 py-1.5 text-base" />}
        {(talk.recordingUrl || talk.slidesUrl) && (
          <div className="mt-7 flex flex-wrap gap-2">
            {talk.recordingUrl && (
              <SiteLink to={talk.recordingUrl} className="button button-solid max-sm:px-4">
                <Icon name="play" />
                Watch the recording
              </SiteLink>
            )}
            {talk.slidesUrl && (
              <SiteLink to={talk.slidesUrl} className="button button-outline max-sm:px-4">
                <Icon name="file" />
                Slides
              </SiteLink>
            )}
          </div>
        )}
      </PageBand>
      <PageBody className="grid items-start justify-between gap-10 md:grid-cols-[minmax(0,var(--container-text))_19rem] lg:grid-cols-[minmax(0,var(--container-text))_22rem]">
        <TalkTimes talk={talk} timeHeading={timeHeading} isOnNow={isOnNow(talk, now)} />
        <div className="min-w-0 space-y-10 md:-order-1">
          <section>
            <h2 className="mb-4 text-2xl tracking-tight">About this session</h2>
            {talk.abstract ? (
              <RichText nodes={talk.abstract} className="text-lg" />
            ) : (
              <p className="text-muted">This session has no abstract.</p>
            )}
          </section>
          {talk.speakers.length > 0 && (
            <section>
              <h2 className="mb-4 text-2xl tracking-tight">
                {talk.speakers.length > 1 ? "Speakers" : "Speaker"}
              </h2>
              <ul className="space-y-3">
                {talk.speakers.map((speaker) => (
                  <SpeakerCard key={speaker.id} speaker={speaker} year={edition.year} heading="h3" compact />
                ))}
              </ul>
            </section>
          )}
          <StandInNote entries={[talk]}>This session is made up, and stands in for a real one.</StandInNote>
        </div>
      </PageBody>
      {joinUrl && !talk.cancelled && talk.window && isWithin(talk.window, now) && (
        <FloatingJoinLink url={joinUrl} />
      )}
    </>
  );
}
