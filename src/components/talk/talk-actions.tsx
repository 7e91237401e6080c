import { withPrefix } from "gatsby";
import { type ReactElement, useEffect, useMemo } from "react";
import { useStars } from "../../hooks/use-stars";
import { keepOffline } from "../../lib/browser/offline";
import { getEnd, overlap, OVERRUN } from "../../lib/programme/sessions";
import { editionPath } from "../../lib/addresses/routes";
import { createCodeFollower, findWarning, starCode, createStar } from "../../lib/programme/stars";
import { parseVideoLink } from "../../lib/media/video";
import { useWords } from "../layout/use-words";
import { JoinLink } from "../schedule/join-link";
import { During } from "../ui/during";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

interface Props {
  talk: Queries.TalkFragment;
  edition: Queries.TalkEditionFragment;
}

/** The buttons under a talk's title. Join shows from the opening of its day until a little after its end. */
export function TalkActions({ talk, edition }: Props): ReactElement {
  const t = useWords();
  const followCode = useMemo(() => createCodeFollower([talk, ...talk.alongside]), [talk]);
  const [stars, changeStars] = useStars(withPrefix(editionPath(edition.year)), followCode);
  const { cancelled, window, recordingUrl, slidesUrl } = talk;
  const joinUrl = talk.joinUrl ?? edition.joinUrl;
  const code = starCode(talk.id);
  const star = stars?.[code];
  const warning = findWarning(talk, star);
  // My schedule is on the schedule's page, which a visitor who came by a link to this talk may never have opened.
  useEffect(() => keepOffline(star ? [withPrefix(edition.paths.schedule)] : []), [star, edition]);
  const rivals = talk.alongside.filter((other) => !other.cancelled && stars?.[starCode(other.id)]);
  // The page lists only some of the talks beside this one. The stars know the times of the others.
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
      {joinUrl && window && !cancelled && (
        <During from={window.from} until={getEnd(talk) + OVERRUN}>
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
