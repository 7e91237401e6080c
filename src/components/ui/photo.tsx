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
  /** The image's `sizes` attribute. */
  sizes: string;
  /** Loads the image at once. Use it for images above the fold. */
  eager?: boolean;
  className?: string;
  imgClassName?: string;
  style?: CSSProperties;
}

// The `srcset` is built here and not in GraphQL, because it would be most of the bytes of a gallery's page data.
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

/** Shows a picture at the width of its container, keeping its aspect ratio. */
export function Photo({ photo, sizes, eager, ...rest }: Props): ReactElement {
  // <GatsbyImage> redraws the picture whenever it gets a new object, so the object is memoised.
  const image = useMemo(() => buildImageData(photo, sizes), [photo, sizes]);
  const loading = eager ? ({ loading: "eager", fetchpriority: "high" } as const) : undefined;
  return <GatsbyImage image={image} backgroundColor={photo.colour ?? undefined} {...loading} {...rest} />;
}

/** Returns a CSS width at which the picture is `height` tall, but never wider than its container. */
export const getWidthForHeight = (photo: PhotoFacts, height: string): string =>
  `min(100%, calc(${height} * ${(photo.width / photo.height).toFixed(4)}))`;
