import { withPrefix } from "gatsby";
import type { AnchorHTMLAttributes, ReactElement } from "react";
import { isMailLink, isSitePath } from "../../lib/addresses/links";
import { useWords } from "../layout/use-words";

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> {
  to: string;
  newTab?: boolean;
}

/** /committee is /committee/, without the host's redirect. A file's path has a full stop, or is under files/. */
const addSlashToPagePath = (path: string): string =>
  path.replace(/^(?!\/\d+\/files\/)[^?#.]*[^?#./](?=[?#]|$)/, "$&/");

/** Any link: a page or a file of this site, under its path prefix, or an address elsewhere. */
export function SiteLink({ to, newTab, children, ...anchor }: Props): ReactElement {
  const t = useWords();
  const inNewTab = newTab && !isMailLink(to);
  const tab = inNewTab && { target: "_blank", rel: "noopener noreferrer", title: t("link.newTab") };
  return (
    <a href={isSitePath(to) ? withPrefix(addSlashToPagePath(to)) : to} {...tab} {...anchor}>
      {children}
    </a>
  );
}
