import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { useStars } from "../../hooks/use-stars";
import { endOf, overlap, OVERRUN } from "../../lib/programme";
import { editionPath } from "../../lib/routes";
import { hasMoved, starCode, starFor } from "../../lib/stars";
import { videoOf } from "../../lib/video";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { JoinLink } from "../schedule/join-link";
import { During } from "../ui/during";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

interface Props {
  talk: Queries.TalkFragment;
  editionJoinUrl: string | null;
}

/** The buttons under a talk's title. Join shows from the opening of its day until a little after its end. */
export function TalkActions({ talk, editionJoinUrl }: Props): ReactElement {
  const t = useWords();
  const [stars, changeStars] = useStars(withPrefix(editionPath(useLayoutData().edition.year)));
  const { cancelled, window, recordingUrl, slidesUrl } = talk;
  const joinUrl = talk.joinUrl ?? editionJoinUrl;
  const code = starCode(talk.id);
  const star = stars?.[code];
  const rivals = talk.alongside.filter((other) => !other.cancelled && stars?.[starCode(other.id)]);
  // The page lists only some of the talks beside this one. The stars know the times of the others.
  const overlapping = Object.entries(stars ?? {}).filter(
    ([key, other]) => key !== code && other && overlap(talk, other),
  );
  const unlisted = talk.alongsideCount > talk.alongside.length ? overlapping.length - rivals.length : 0;
  const clashes = [
    ...rivals.map(({ topic }) => topic),
    ...(unlisted > 0 ? [t("stars.others", { count: unlisted })] : []),
  ];
  return (
    <div className="mt-7 flex flex-wrap items-center gap-2">
      {joinUrl && window && !cancelled && (
        <During from={window.from} until={endOf(talk) + OVERRUN}>
          <JoinLink url={joinUrl} className="no-js:hidden" />
        </During>
      )}
      {recordingUrl && !cancelled && !videoOf(recordingUrl) && (
        <During from={endOf(talk)}>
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
        onClick={() => changeStars({ [code]: star ? undefined : starFor(talk) })}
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
      {hasMoved(talk, star) && <p className="font-bold text-glow">{t("stars.moved")}</p>}
    </div>
  );
}
