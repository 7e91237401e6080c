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

/** A logo on a plate of its own, which keeps its colour in dark mode. A plain <img> needs no script to show. */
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
