import type { ReactElement } from "react";
import { useLayoutData } from "../layout/layout-data";
import { SiteLink } from "./site-link";

/** Offers the search of the whole site, if the site has one. */
export function SiteSearchLink({
  term,
  className,
}: {
  term?: string;
  className: string;
}): ReactElement | null {
  const { searchLink } = useLayoutData().settings;
  return (
    searchLink && (
      <SiteLink to={searchLink.to + (term ? `?q=${encodeURIComponent(term)}` : "")} className={className}>
        {searchLink.label}
      </SiteLink>
    )
  );
}
