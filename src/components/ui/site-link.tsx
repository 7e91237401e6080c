import type { AnchorHTMLAttributes, ReactElement } from "react";
import { isMailLink, isSitePath } from "../../lib/addresses/links";
import { useAddress, useWords } from "../layout/use-words";

interface Props extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> {
  to: string;
  newTab?: boolean;
}

/**
 * Turns "/committee" into "/committee/", which saves a redirect. Paths of files, which have a dot or are under
 * files/, stay as they are.
 */
const addSlashToPagePath = (path: string): string =>
  path.replace(/^(?!\/\d+\/files\/)[^?#.]*[^?#./](?=[?#]|$)/, "$&/");

/** Use this for every link. It adds the site's path prefix and the page's language to a link within the site. */
export function SiteLink({ to, newTab, children, ...anchor }: Props): ReactElement {
  const t = useWords();
  const getAddress = useAddress();
  const inNewTab = newTab && !isMailLink(to);
  const tab = inNewTab && { target: "_blank", rel: "noopener noreferrer", title: t("link.newTab") };
  return (
    <a href={isSitePath(to) ? getAddress(addSlashToPagePath(to)) : to} {...tab} {...anchor}>
      {children}
    </a>
  );
}
