import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { parseVideoLink } from "../../lib/media/video";
import { useWords } from "../layout/use-words";
import { AS_BUILT } from "../ui/as-built";
import { Icon } from "../ui/icon";
import { Ornament } from "../ui/ornament";
import { SiteLink } from "../ui/site-link";

/**
 * A link that src/inline/first-paint.ts turns into a player when it is clicked. Until then, the video's host gets
 * no request.
 */
export function Video({ url, title }: { url: string; title?: string }): ReactElement {
  const t = useWords();
  const video = parseVideoLink(url);
  const name = title ?? t("video.untitled");
  const player = video && {
    "data-player": video.kind === "frame" ? "iframe" : "video",
    "data-src": video.host ? video.src : withPrefix(video.src),
    "data-name": name,
    // The build reads this attribute to allow the video's host in the page's Content Security Policy.
    "data-embed": video.host ? video.src : undefined,
  };
  return (
    <div className="video">
      <div {...AS_BUILT} />
      <SiteLink
        to={url}
        {...player}
        className="group relative flex aspect-video w-full flex-col items-center justify-center gap-1 overflow-hidden rounded-2xl bg-ground px-5 text-center text-white"
      >
        <Ornament className="absolute w-full text-glow opacity-20" />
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
      <p role="status">
        <span className="font-bold text-alert">{`${t("video.failed")} `}</span>
        <SiteLink to={url} newTab className="link inline-flex min-h-11 items-center">
          {t("video.open")}
        </SiteLink>
      </p>
    </div>
  );
}

/** Another site's page, such as a map or a form. Like a video, it asks nothing of its host before a tap. */
export function Embed({ url, title }: { url: string; title?: string }): ReactElement {
  const t = useWords();
  const host = url.split(/[/?#]/)[2]?.replace(/^(.*@)?(www\.)?/, "") ?? "";
  return (
    <div className="video embed">
      <div {...AS_BUILT} />
      <SiteLink
        to={url}
        data-player="embed"
        data-src={url}
        data-name={title ?? host}
        // Such pages often redirect to another host, to which the security policy would apply too.
        data-embed="https:"
        className="card flex items-center gap-4 p-4 leading-snug hover:border-edge"
      >
        <span className="icon-button bg-tint text-brand">
          <Icon name="globe" />
        </span>
        <span className="min-w-0">
          <span dir="auto" className="block font-bold">
            {title ?? t("embed.untitled")}
          </span>
          <span className="text-sm text-muted">{t("embed.loadFrom", { host })}</span>
        </span>
      </SiteLink>
      <p>
        <SiteLink to={url} newTab className="link inline-flex min-h-11 items-center">
          {t("embed.open", { host })}
        </SiteLink>
      </p>
    </div>
  );
}
