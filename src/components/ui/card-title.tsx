import type { ReactElement, ReactNode } from "react";
import { SiteLink } from "./site-link";

/** What names a card. With a `url`, the whole of the positioned card around it leads there. */
export function CardTitle({ url, children }: { url: string | null; children: ReactNode }): ReactElement {
  return url ? (
    <SiteLink to={url} className="card-link quiet-link">
      {children}
    </SiteLink>
  ) : (
    <>{children}</>
  );
}
