import type { ReactElement } from "react";
import { Icon } from "../ui/icon";
import { SiteLink } from "../ui/site-link";

export function MoreLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <SiteLink to={to} className="link inline-flex min-h-11 items-center gap-2 font-semibold print:hidden">
      {children}
      <Icon name="arrow" className="size-4" />
    </SiteLink>
  );
}
