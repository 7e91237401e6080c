import type { ReactElement } from "react";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export function JoinLink({ url, className = "" }: { url: string; className?: string }): ReactElement {
  return (
    <SiteLink to={url} newTab className={`button button-solid ${className}`}>
      <Icon name="video" />
      <span>{useWords()("live.join")}</span>
    </SiteLink>
  );
}
