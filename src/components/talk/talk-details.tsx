import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { getEnd } from "../../lib/programme/sessions";
import { dayAnchor } from "../../lib/addresses/routes";
import { parseVideoLink } from "../../lib/media/video";
import { BandText, PageBand } from "../layout/page-band";
import { useWords } from "../layout/use-words";
import { Video } from "../markdown/video";
import { SpeakerCard } from "../people/speaker-grid";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { During } from "../ui/during";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { StandInNote } from "../ui/stand-in-note";
import { Typeset } from "../ui/typeset";
import { Part } from "./part";
import { SessionPapers } from "./session-papers";
import { TalkActions } from "./talk-actions";
import { TalkList } from "./talk-list";
import { TalkTimes } from "./talk-times";

export const fragment = graphql`
  fragment Talk on ScheduleJson {
    ...SessionPapers
    roomPath
    kind
    track
    languageName
    chairs
    abstract
    summary
    recordingUrl
    slidesUrl
    sample
    links {
      label
      url
    }
    window {
      from
    }
    speakers {
      ...SpeakerCard
      distinctName
    }
    alongside {
      ...Slot
    }
    alongsideCount
    nextInRoom {
      ...Slot
    }
  }

  fragment TalkEdition on EventJson {
    year
    name
    timeHeading
    joinUrl
    venue {
      name
      address
    }
    paths {
      schedule
    }
  }
`;

interface Props {
  talk: Queries.TalkFragment;
  edition: Queries.TalkEditionFragment;
}

export function TalkDetails({ talk, edition }: Props): ReactElement {
  const t = useWords();
  const { speakers, room, recordingUrl, alongside, nextInRoom } = talk;
  const { timeHeading } = edition;
  const byline = [talk.kind, speakers.map(({ distinctName }) => distinctName).join(", ")]
    .filter(Boolean)
    .join(" · ");
  const back = {
    label: t("talk.back", { name: edition.name }),
    to: `${edition.paths.schedule}#${dayAnchor(talk.dayIndex)}`,
  };
  return (
    <>
      <PageBand title={<Typeset text={talk.topic} nodes={talk.typeset} />} back={back}>
        {byline && <BandText>{byline}</BandText>}
        {talk.cancelled && <CancelledBadge className="mt-5 px-4 py-1.5 text-base" />}
        <TalkActions talk={talk} edition={edition} />
      </PageBand>
      <PageBody className="grid items-start justify-between gap-10 md:grid-cols-[minmax(0,var(--container-text))_19rem] lg:grid-cols-[minmax(0,var(--container-text))_22rem]">
        <TalkTimes talk={talk} edition={edition} />
        <div className="flex min-w-0 flex-col gap-10 md:-order-1">
          {recordingUrl && !talk.cancelled && parseVideoLink(recordingUrl) && (
            <During as="div" from={getEnd(talk)} className="print:hidden">
              <Video
                url={recordingUrl}
                title={t("session.action", { action: t("session.watch"), topic: talk.topic })}
              />
            </During>
          )}
          {(talk.abstract || talk.presentations.length === 0) && (
            <Part heading={t("talk.about")}>
              {talk.abstract ? (
                <RichText nodes={talk.abstract} className="text-lg" />
              ) : (
                <p className="text-muted">{t("talk.noAbstract")}</p>
              )}
            </Part>
          )}
          {speakers.length > 0 && (
            <Part heading={t("talk.speakers", { count: speakers.length })}>
              <ul className="space-y-3">
                {speakers.map((speaker) => (
                  <SpeakerCard key={speaker.id} speaker={speaker} year={edition.year} heading="h3" compact />
                ))}
              </ul>
            </Part>
          )}
          {talk.presentations.length > 0 && (
            <Part heading={t("talk.papers")}>
              <SessionPapers talk={talk} timeHeading={timeHeading} />
            </Part>
          )}
          {alongside.length > 0 && (
            <Part heading={t("talk.alongside")}>
              <TalkList talks={alongside} timeHeading={timeHeading} />
              {talk.alongsideCount > alongside.length && (
                <SiteLink to={back.to} className="link inline-flex min-h-11 items-center font-semibold">
                  {t("live.more", { count: talk.alongsideCount - alongside.length })}
                </SiteLink>
              )}
            </Part>
          )}
          {nextInRoom && (
            <Part heading={room ? t("talk.next", { room }) : t("live.next")}>
              <TalkList talks={[nextInRoom]} timeHeading={timeHeading} />
            </Part>
          )}
          <StandInNote entries={[talk]}>{t("talk.sample")}</StandInNote>
        </div>
      </PageBody>
    </>
  );
}
