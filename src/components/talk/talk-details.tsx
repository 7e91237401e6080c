import { graphql, withPrefix } from "gatsby";
import { type ReactElement, useEffect, useMemo } from "react";
import { getEnd, JOIN_OPENS_BEFORE, overlap, OVERRUN } from "../../lib/programme/sessions";
import { dayAnchor, editionPath } from "../../lib/addresses/routes";
import { parseVideoLink } from "../../lib/media/video";
import { BandText, PageBand } from "../layout/page-band";
import { useAddress, useWords } from "../layout/use-words";
import { Video } from "../markdown/video";
import { SpeakerCard } from "../people/speaker-grid";
import { CancelledBadge } from "../schedule/cancelled-badge";
import { During } from "../ui/during";
import { RichText } from "../ui/rich-text";
import { PageBody } from "../ui/section";
import { SiteLink } from "../ui/site-link";
import { PlaceholderNote } from "../ui/placeholder-note";
import { Typeset } from "../ui/typeset";
import { Part } from "./part";
import { TalkList } from "./talk-list";
import { TalkTimes } from "./talk-times";
import { isPaperNumber } from "../../lib/addresses/papers";
import { useTimes } from "../schedule/use-times";
import { useStars } from "../../hooks/use-stars";
import { keepOffline } from "../../lib/browser/offline";
import { createCodeFollower, findWarning, getStarCode, createStar } from "../../lib/programme/stars";
import { JoinLink } from "../schedule/join-link";
import { Icon } from "../ui/icon";

interface TalkActionsProps {
  talk: Queries.TalkFragment;
  edition: Queries.TalkEditionFragment;
}

/**
 * The buttons under a talk's title. Join shows from shortly before it starts until shortly after it ends.
 */
function TalkActions({ talk, edition }: TalkActionsProps): ReactElement {
  const t = useWords();
  const followCode = useMemo(() => createCodeFollower([talk, ...talk.alongside]), [talk]);
  const [stars, changeStars] = useStars(withPrefix(editionPath(edition.year)), followCode);
  const getAddress = useAddress();
  const { cancelled, recordingUrl, slidesUrl } = talk;
  const joinUrl = talk.joinUrl ?? edition.joinUrl;
  const code = getStarCode(talk.id);
  const star = stars?.[code];
  const warning = findWarning(talk, star);
  // Cache the schedule page for offline use too. It holds My schedule, and a visitor who came straight to this talk
  // may never have opened it.
  useEffect(() => keepOffline(star ? [getAddress(edition.paths.schedule)] : []), [star, edition, getAddress]);
  const rivals = talk.alongside.filter((other) => !other.cancelled && stars?.[getStarCode(other.id)]);
  // The page's data has only some of the parallel talks. Clashes with the others are found from the times saved in
  // the stars.
  const overlapping = Object.entries(stars ?? {}).filter(
    ([key, other]) => key !== code && other && !other.cancelled && overlap(talk, other),
  );
  const unlisted = talk.alongsideCount > talk.alongside.length ? overlapping.length - rivals.length : 0;
  const clashes = [
    ...rivals.map(({ topic }) => topic),
    ...(unlisted > 0 ? [t("stars.others", { count: unlisted })] : []),
  ];
  return (
    <div className="mt-7 flex flex-wrap items-center gap-2">
      {joinUrl && !cancelled && (
        <During from={talk.start - JOIN_OPENS_BEFORE} until={getEnd(talk) + OVERRUN}>
          <JoinLink url={joinUrl} className="no-js:hidden" />
        </During>
      )}
      {recordingUrl && !cancelled && !parseVideoLink(recordingUrl) && (
        <During from={getEnd(talk)}>
          <SiteLink to={recordingUrl} className="button button-solid">
            <Icon name="play" />
            <span>{t("session.watch")}</span>
          </SiteLink>
        </During>
      )}
      <button
        type="button"
        data-needs-react=""
        aria-pressed={Boolean(star)}
        onClick={() => changeStars({ [code]: star ? undefined : createStar(talk) })}
        className="button button-outline with-star no-react:hidden"
      >
        {t("stars.star")}
      </button>
      {slidesUrl && (
        <SiteLink to={slidesUrl} className="button button-outline">
          <Icon name="file" />
          <span>{t("session.slides")}</span>
        </SiteLink>
      )}
      {talk.links.map(({ label, url }, index) => (
        <SiteLink key={index} to={url} dir="auto" className="button button-outline">
          {label}
        </SiteLink>
      ))}
      <p aria-live="polite" className="w-full font-bold text-glow empty:sr-only">
        {star && !cancelled && clashes.length > 0 ? t("stars.clash", { topic: clashes.join("; ") }) : ""}
      </p>
      {warning && <p className="font-bold text-glow">{t(warning)}</p>}
    </div>
  );
}

export const sessionPapersFragment = graphql`
  fragment SessionPapers on ScheduleJson {
    ...Slot
    presentations {
      start
      board
      paper {
        id: jsonId
        anchor
        path
        title
        typeset
        authors
        award
      }
    }
  }
`;

/** A session's papers, in the order of their times or boards. */
function SessionPapers({
  talk,
  timeHeading,
}: {
  talk: Queries.SessionPapersFragment;
  timeHeading: string;
}): ReactElement {
  const [t, getTimes] = [useWords(), useTimes(timeHeading)];
  return (
    <ul className="card divide-y divide-line overflow-hidden">
      {talk.presentations.map(
        ({ start, board, paper: { id, anchor, path, title, typeset, authors, award } }, index) => {
          const time = start && getTimes({ ...talk, start }).first.time;
          return (
            <li key={index} id={anchor} dir="auto" className="relative scroll-mt-6 px-4 py-3 target:bg-tint">
              <p data-local-time className="text-sm font-semibold text-brand">
                {[
                  time,
                  board && t("papers.board", { board }),
                  isPaperNumber(id) && t("papers.number", { id }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
              <SiteLink to={path} className="card-link quiet-link font-bold">
                <Typeset text={title} nodes={typeset} />
              </SiteLink>
              <p className="text-sm text-muted">{authors.join(", ")}</p>
              {award && <p className="badge mt-1">{award}</p>}
            </li>
          );
        },
      )}
    </ul>
  );
}

export const fragment = graphql`
  fragment Talk on ScheduleJson {
    ...SessionPapers
    roomPath
    kind
    track
    languageName
    tags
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
          <PlaceholderNote entries={[talk]}>{t("talk.sample")}</PlaceholderNote>
        </div>
      </PageBody>
    </>
  );
}
