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
      {name && <p>{name}</p>}
      {email && (
        <a href={`mailto:${email}`} className={className}>
          <Icon name="mail" className="size-4" />
          {email}
        </a>
      )}
      {phone && (
        <a href={`tel:${phone.replace(/[^\d+]/g, "")}`} className={className}>
          <Icon name="phone" className="size-4" />
          {phone}
        </a>
      )}
    </>
  );
}
