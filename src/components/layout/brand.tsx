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

/**
 * The navigation bar turns from dark to white on scrolling. A very light or very dark logo would be invisible on
 * one of the two, so it gets its own background.
 */
function getLogoBackgroundClasses({ logo, isLight }: Queries.SiteLookFragment): string {
  if (logo?.tone === "light") return "rounded-lg bg-deep p-1";
  if (logo?.tone !== "dark") return "";
  return isLight ? "logo-plate -m-1 p-1" : "rounded-lg bg-white p-1";
}

/** Returns the name to show beside the logo: the current edition's, unless the page's edition has a different theme. */
export function useBrandName(): string {
  const { edition, current, looksApart } = useLayoutData();
  return (looksApart ? edition : current).name;
}

/** The logo and the name. It uses a plain <img>, because <GatsbyImage> would add its script to every page. */
export function Brand(): ReactElement {
  const { look } = useLayoutData();
  const name = useBrandName();
  const { logo, showsName } = look;
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-xl font-bold tracking-tight">
      {logo && (
        <img
          src={withPrefix(`${PHOTOS_PATH}/${getLargestFileName(logo)}`)}
          alt={showsName ? "" : name}
          width={getLogoWidth(look)}
          height={(showsName ? BOXES.beside : BOXES.alone).height}
          className={`object-contain ${showsName ? "h-9 shrink-0" : "box-content h-12 min-w-0"} ${getLogoBackgroundClasses(look)}`}
        />
      )}
      {showsName && (
        <span dir="auto" className="brand-name truncate">
          {name}
        </span>
      )}
    </span>
  );
}
