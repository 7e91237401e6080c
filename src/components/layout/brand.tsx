import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";
import { useLayoutData } from "./layout-data";

/** The largest size of the logo in pixels, when it is shown beside the name and when it is shown alone. */
const BOXES = { beside: { width: 112, height: 36 }, alone: { width: 232, height: 48 } };

/** Returns the logo's width in the navigation bar, in pixels. */
export function getLogoWidth({ logo, showsName }: Queries.SiteLookFragment): number {
  const box = showsName ? BOXES.beside : BOXES.alone;
  return logo ? Math.min(box.width, Math.round((box.height * logo.width) / logo.height)) : 0;
}

/** Returns the name to show beside the logo: the current edition's, unless the page's edition has a different theme. */
export function useBrandName(isShort = true): string {
  const { edition, current, looksApart } = useLayoutData();
  const { name, shortName } = looksApart ? edition : current;
  return (isShort && shortName) || name;
}

/** A longer name takes two lines of smaller letters in the bar. */
const LONGEST_IN_ONE_LINE = 18;

/** The logo and the name. It uses a plain <img>, because <GatsbyImage> would add its script to every page. */
export function Brand({ isInBar = false }: { isInBar?: boolean }): ReactElement {
  const { look } = useLayoutData();
  const name = useBrandName(isInBar);
  const { logo, showsName } = look;
  const isLong = name.length > LONGEST_IN_ONE_LINE;
  // The bar and the footer take the background that the logo needs, so only dark mode calls for a plate.
  const plate = look.logoNeeds === "light" ? "logo-plate -m-1 p-1" : "";
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-xl font-bold tracking-tight">
      {logo && (
        <img
          src={withPrefix(`${PHOTOS_PATH}/${getLargestFileName(logo)}`)}
          alt={showsName ? "" : name}
          width={getLogoWidth(look)}
          height={(showsName ? BOXES.beside : BOXES.alone).height}
          className={`box-content object-contain ${showsName ? "h-[36px] shrink-0" : "h-12 min-w-0"} ${plate}`}
        />
      )}
      {showsName && (
        <span
          dir="auto"
          className={`brand-name leading-tight ${isInBar ? `line-clamp-3 ${isLong ? "text-[min(1rem,5vw)]" : "text-[min(1.25rem,7vw)]"}` : "text-[min(1.25rem,7vw)]"}`}
        >
          {name}
        </span>
      )}
    </span>
  );
}
