import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";
import { useLayoutData } from "./layout-data";

/** A longer name takes two lines of smaller letters in the bar. */
const LONGEST_IN_ONE_LINE = 18;

/** The logo and the name. It uses a plain <img>, because <GatsbyImage> would add its script to every page. */
export function Brand({ isInBar = false }: { isInBar?: boolean }): ReactElement {
  const { look, edition, current, looksApart } = useLayoutData();
  // The name is the current edition's, unless the page's edition has a different theme.
  const named = looksApart ? edition : current;
  const name = (isInBar && named.shortName) || named.name;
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
          width={look.logoWidth}
          height={showsName ? 36 : 48}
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
