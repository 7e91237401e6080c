import type { ReactElement, ReactNode } from "react";
import { SiteLink } from "./site-link";

/** A card's title. With a `url` it is a link that covers the whole card, which must have `position: relative`. */
export function CardTitle({ url, children }: { url: string | null; children: ReactNode }): ReactElement {
  return url ? (
    <SiteLink to={url} className="card-link quiet-link">
      {children}
    </SiteLink>
  ) : (
    <>{children}</>
  );
}
