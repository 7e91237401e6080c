import { graphql, withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";

export const fragment = graphql`
  fragment Logo on Photo {
    ...Picture
    plate {
      isDark
      left
      top
      width
    }
  }
`;

interface Props {
  logo: Queries.LogoFragment;
  alt: string;
}

/**
 * Shows a logo on its own background, which stays the same in dark mode. It is a plain <img>, so it needs no
 * script.
 */
export function Logo({ logo, alt }: Props): ReactElement {
  const { isDark, left, top, width } = logo.plate;
  return (
    <span className={`logo-box ${isDark ? "bg-ground" : "bg-white"}`}>
      <img
        src={withPrefix(`${PHOTOS_PATH}/${getLargestFileName(logo)}`)}
        alt={alt}
        width={logo.width}
        height={logo.height}
        loading="lazy"
        className="absolute max-w-none"
        style={{ left: `${left}%`, top: `${top}%`, width: `${width}%` }}
      />
    </span>
  );
}
