import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export function JoinLink({ url, className = "" }: { url: string; className?: string }): ReactElement {
  return (
    <SiteLink to={url} newTab className={`button button-solid ${className}`}>
      <Icon name="video" />
      Join live
    </SiteLink>
  );
}

/** Stays in reach while the page scrolls, and moves nothing when it appears. */
export function FloatingJoinLink({ url }: { url: string }): ReactElement {
  return (
    <JoinLink
      url={url}
      className="fixed right-4 bottom-4 z-20 min-h-12 border-glow px-6 shadow-xl sm:right-8 sm:bottom-6"
    />
  );
}
