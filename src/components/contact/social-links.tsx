import type { ReactElement } from "react";
import { isMailLink } from "../../lib/addresses/links";
import type { LayoutData } from "../layout/layout-data";
import { Icon, iconNamed, LibraryIcon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

interface Props {
  links: LayoutData["settings"]["social"];
  className: string;
  iconClassName: string;
}

export function SocialLinks({ links, className, iconClassName }: Props): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <ul className={className}>
      {links.map(({ label, url, icon, mark }, index) => (
        <li key={index}>
          <SiteLink to={url} className="quiet-link flex w-fit items-center gap-3 py-0.5">
            <span className={`icon-button ${iconClassName}`}>
              {mark ? (
                <LibraryIcon shapes={mark} className="size-5" />
              ) : (
                <Icon name={iconNamed(icon, isMailLink(url) ? "mail" : "globe")} />
              )}
            </span>
            <bdi>{label}</bdi>
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}
