import { withPrefix } from "gatsby";
import { type MouseEvent, type ReactElement, useState } from "react";
import { videoOf } from "../../lib/video";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { Rosette } from "../ui/rosette";
import { SiteLink } from "../ui/site-link";

const FRAME = "aspect-video w-full rounded-2xl bg-ground";

/** The player takes the place of the link that had the focus. */
const takeFocus = (player: HTMLElement | null): void => player?.focus();

/** A link to a video that turns into its player at a tap. Until then nothing is asked of its host. */
export function Video({ url, title }: { url: string; title?: string }): ReactElement {
  const t = useWords();
  const [isPlaying, setPlaying] = useState(false);
  const video = videoOf(url);
  const name = title ?? t("video.untitled");

  if (isPlaying && video?.kind === "frame") {
    return (
      <iframe
        ref={takeFocus}
        src={video.src}
        title={name}
        allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        // YouTube refuses to play for a page that does not say which site it is on.
        referrerPolicy="strict-origin-when-cross-origin"
        className={FRAME}
      />
    );
  }
  if (isPlaying && video) {
    const src = video.host ? video.src : withPrefix(video.src);
    return (
      // eslint-disable-next-line jsx-a11y/media-has-caption -- A link names one file, which may hold its own captions.
      <video ref={takeFocus} src={src} aria-label={name} controls autoPlay playsInline className={FRAME} />
    );
  }

  function play(event: MouseEvent): void {
    if (!video || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setPlaying(true);
  }
  return (
    <SiteLink
      to={url}
      onClick={play}
      // The page's security policy is written from these marks.
      data-embed={video?.host ? video.src : undefined}
      className={`${FRAME} group relative flex flex-col items-center justify-center gap-1 overflow-hidden px-5 text-center text-white`}
    >
      <Rosette className="absolute w-full text-glow opacity-20" />
      <span className="relative mb-2 rounded-full bg-glow p-3 text-ground transition-colors group-hover:bg-white sm:p-5">
        <Icon name="play" className="size-8 fill-current" />
      </span>
      <span dir="auto" className="relative line-clamp-2 leading-tight font-bold">
        {name}
      </span>
      <span className="relative text-sm text-mist">
        {video?.host ? t("video.playFrom", { host: video.host }) : t("video.play")}
      </span>
    </SiteLink>
  );
}
