import { withPrefix } from "gatsby";
import type { AnchorHTMLAttributes, ReactElement } from "react";
import { isMailLink, isSitePath } from "../../lib/links";

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> {
  to: string;
  newTab?: boolean;
}

/** Any link: a page or a file of this site, under its path prefix, or an address elsewhere. */
export function SiteLink({ to, newTab, children, ...anchor }: Props): ReactElement {
  const inNewTab = newTab && !isMailLink(to);
  const tab = inNewTab && { target: "_blank", rel: "noopener noreferrer", title: "Opens in a new tab" };
  return (
    <a href={isSitePath(to) ? withPrefix(to) : to} {...tab} {...anchor}>
      {children}
    </a>
  );
}
