import { graphql, withPrefix } from "gatsby";
import { GatsbyImage, type IGatsbyImageData } from "gatsby-plugin-image";
import { type CSSProperties, type ReactElement, useMemo } from "react";
import {
  getLargestFileName,
  type PhotoFacts,
  PHOTOS_PATH,
  buildSourceSet,
} from "../../lib/media/photo-files";

export const fragment = graphql`
  fragment Picture on Photo {
    hash
    width
    height
    widths
    colour
    tone
  }
`;

interface Props {
  photo: PhotoFacts;
  alt: string;
  /** How wide it shows, as the `sizes` attribute says it. */
  sizes: string;
  /** For a picture on the first screen. */
  eager?: boolean;
  className?: string;
  imgClassName?: string;
  style?: CSSProperties;
}

// Page data holds a photo's few facts, not its source sets, which for a gallery would be most of its bytes.
function buildImageData(photo: PhotoFacts, sizes: string): IGatsbyImageData {
  const folder = withPrefix(PHOTOS_PATH);
  const src = `${folder}/${getLargestFileName(photo)}`;
  const images =
    photo.widths.length === 0
      ? { fallback: { src } }
      : {
          fallback: { src, sizes, srcSet: buildSourceSet(folder, photo, "webp") },
          sources: [{ type: "image/avif", sizes, srcSet: buildSourceSet(folder, photo, "avif") }],
        };
  return { layout: "fullWidth", width: photo.width, height: photo.height, images };
}

/** A picture in its own shape, as wide as its box. */
export function Photo({ photo, sizes, eager, ...rest }: Props): ReactElement {
  // <GatsbyImage> draws the picture again whenever it is handed another object.
  const image = useMemo(() => buildImageData(photo, sizes), [photo, sizes]);
  const loading = eager ? ({ loading: "eager", fetchpriority: "high" } as const) : undefined;
  return <GatsbyImage image={image} backgroundColor={photo.colour ?? undefined} {...loading} {...rest} />;
}

/** The width at which a picture is `height` tall, short of overflowing its box. */
export const getWidthForHeight = (photo: PhotoFacts, height: string): string =>
  `min(100%, calc(${height} * ${(photo.width / photo.height).toFixed(4)}))`;
