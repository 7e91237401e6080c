import type { ReactElement } from "react";
import type { LayoutData } from "../layout/layout-data";
import { Icon, resolveIconName, LibraryIcon } from "../ui/icon";
import { isMailLink } from "../../lib/addresses/links";
import { SiteLink } from "../ui/site-link";

interface SocialLinksProps {
  links: LayoutData["settings"]["social"];
  className: string;
  iconClassName: string;
}

export function SocialLinks({ links, className, iconClassName }: SocialLinksProps): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <ul className={className}>
      {links.map(({ label, url, icon, mark }, index) => (
        <li key={index}>
          <SiteLink to={url} className="quiet-link flex w-fit flex-wrap items-center gap-x-3 py-0.5">
            <span className={`icon-button ${iconClassName}`}>
              {mark ? (
                <LibraryIcon shapes={mark} className="size-5" />
              ) : (
                <Icon name={resolveIconName(icon, isMailLink(url) ? "mail" : "globe")} />
              )}
            </span>
            <bdi>{label}</bdi>
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  contact: LayoutData["settings"]["contacts"][number];
  linkClassName: string;
}

export function ContactDetails({ contact: { name, email, phone }, linkClassName }: Props): ReactElement {
  const className = `flex w-fit items-center gap-2 ${linkClassName}`;
  return (
    <>
      {name && (
        <p>
          <bdi>{name}</bdi>
        </p>
      )}
      {email && (
        <a href={`mailto:${email}`} className={className}>
          <Icon name="mail" className="size-4" />
          <bdi>{email}</bdi>
        </a>
      )}
      {phone && (
        <a href={`tel:${phone.replace(/[^\d+]/g, "")}`} className={className}>
          <Icon name="phone" className="size-4" />
          <bdi>{phone}</bdi>
        </a>
      )}
    </>
  );
}
