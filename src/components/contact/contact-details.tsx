import type { ReactElement } from "react";
import type { LayoutData } from "../layout/layout-data";
import { Icon } from "../ui/icon";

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
