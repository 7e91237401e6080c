import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { largestName, type PhotoFacts, PHOTOS_PATH } from "../../lib/photo-files";
import { useLayoutData } from "./layout-data";

const LOGO_HEIGHT = 36;
const WIDEST_LOGO = 112;

/** The bar is dark and then white, so artwork that would vanish on either keeps a plate of its own. */
const PLATES: Partial<Record<string, string>> = {
  light: "rounded-lg bg-ground p-1",
  dark: "rounded-lg bg-white p-1",
};

export const logoWidth = ({ width, height }: PhotoFacts): number =>
  Math.min(WIDEST_LOGO, Math.round((LOGO_HEIGHT * width) / height));

/** The logo and the name. A plain <img>, since <GatsbyImage> would add its 26 kB of script to every page. */
export function Brand(): ReactElement {
  const { settings, current } = useLayoutData();
  const { logo } = settings;
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-xl font-bold tracking-tight">
      {logo && (
        <img
          src={withPrefix(`${PHOTOS_PATH}/${largestName(logo)}`)}
          alt=""
          width={logoWidth(logo)}
          height={LOGO_HEIGHT}
          className={`h-9 shrink-0 object-contain ${PLATES[logo.tone ?? ""] ?? ""}`}
        />
      )}
      <span dir="auto" className="truncate">
        {current.name}
      </span>
    </span>
  );
}
