import { graphql } from "gatsby";
import type { ReactElement } from "react";
import { endOf } from "../../lib/programme";
import { dayAnchor, listPath } from "../../lib/routes";
import { videoOf } from "../../lib/video";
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
import { Part } from "./part";
import { TalkActions } from "./talk-actions";
import { TalkList } from "./talk-list";
import { TalkTimes } from "./talk-times";

export const fragment = graphql`
  fragment Talk on ScheduleJson {
    ...Slot
    kind
    track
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
    papers {
      anchor
      title
      authors
      award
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

function Papers({ talk, edition }: Props): ReactElement {
  return (
    <ul className="card divide-y divide-line">
      {talk.papers.map(({ anchor, title, authors, award }) => (
        <li key={anchor} dir="auto" className="relative px-4 py-3">
          <SiteLink
            to={`${listPath("papers", edition.year)}#${anchor}`}
            className="card-link quiet-link font-bold"
          >
            {title}
          </SiteLink>
          <p className="text-sm text-muted">{authors.join(", ")}</p>
          {award && <p className="badge mt-1">{award}</p>}
        </li>
      ))}
    </ul>
  );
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
      <PageBand title={talk.topic} back={back}>
        {byline && <BandText>{byline}</BandText>}
        {talk.cancelled && <CancelledBadge className="mt-5 px-4 py-1.5 text-base" />}
        <TalkActions talk={talk} editionJoinUrl={edition.joinUrl} />
      </PageBand>
      <PageBody className="grid items-start justify-between gap-10 md:grid-cols-[minmax(0,var(--container-text))_19rem] lg:grid-cols-[minmax(0,var(--container-text))_22rem]">
        <TalkTimes talk={talk} edition={edition} />
        <div className="flex min-w-0 flex-col gap-10 md:-order-1">
          {recordingUrl && !talk.cancelled && videoOf(recordingUrl) && (
            <During as="div" from={endOf(talk)} className="print:hidden">
              <Video
                url={recordingUrl}
                title={t("session.action", { action: t("session.watch"), topic: talk.topic })}
              />
            </During>
          )}
          <Part heading={t("talk.about")}>
            {talk.abstract ? (
              <RichText nodes={talk.abstract} className="text-lg" />
            ) : (
              <p className="text-muted">{t("talk.noAbstract")}</p>
            )}
          </Part>
          {speakers.length > 0 && (
            <Part heading={t("talk.speakers", { count: speakers.length })}>
              <ul className="space-y-3">
                {speakers.map((speaker) => (
                  <SpeakerCard key={speaker.id} speaker={speaker} year={edition.year} heading="h3" compact />
                ))}
              </ul>
            </Part>
          )}
          {talk.papers.length > 0 && (
            <Part heading={t("talk.papers")}>
              <Papers talk={talk} edition={edition} />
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
