import { graphql, withPrefix } from "gatsby";
import { type MouseEvent, type ReactElement, useState } from "react";
import { largestName, PHOTOS_PATH } from "../../lib/photo-files";
import { Photo } from "../ui/photo";
import { StandInNote } from "../ui/stand-in-note";
import { PhotoDialog, type ShownPhoto } from "./photo-dialog";

export const fragment = graphql`
  fragment GalleryItem on GalleryPhoto {
    alt
    caption
    sample
    photo {
      ...Picture
    }
  }
`;

/** Rows are about this tall, in rem, before they are stretched to the full width. */
const ROW_HEIGHT = 14;

interface Props {
  items: readonly Queries.GalleryItemFragment[];
  /** Nothing stands above it, so its first photo is on the first screen. */
  opensPage?: boolean;
}

/** Rows of equal height in which every photo keeps its shape. Without script, each links to its large file. */
export function Gallery({ items, opensPage }: Props): ReactElement {
  const photos = items.filter((item): item is ShownPhoto => item.photo !== null);
  const [openIndex, setOpenIndex] = useState<number>();

  function open(event: MouseEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setOpenIndex(index);
  }

  return (
    <>
      <ul className="flex flex-wrap gap-x-4 gap-y-5 sm:after:grow-[999] sm:after:content-['']">
        {photos.map(({ photo, alt, caption }, index) => {
          const ratio = photo.width / photo.height;
          return (
            <li
              key={index}
              className="min-w-0"
              style={{ flex: `${Math.round(ratio * 100)} 1 ${(ratio * ROW_HEIGHT).toFixed(2)}rem` }}
            >
              <figure>
                <a
                  href={withPrefix(`${PHOTOS_PATH}/${largestName(photo)}`)}
                  aria-haspopup="dialog"
                  onClick={(event) => open(event, index)}
                  className="block cursor-zoom-in rounded-2xl transition hover:brightness-110"
                >
                  <Photo
                    photo={photo}
                    alt={alt}
                    sizes={`(min-width: 640px) ${Math.round(ratio * ROW_HEIGHT * 1.25)}rem, calc(100vw - 2.5rem)`}
                    eager={opensPage && index === 0}
                    className="rounded-2xl"
                  />
                </a>
                {caption && <figcaption className="mt-2 text-sm text-muted">{caption}</figcaption>}
              </figure>
            </li>
          );
        })}
      </ul>
      {openIndex !== undefined && (
        <PhotoDialog
          photos={photos}
          index={openIndex}
          onMove={setOpenIndex}
          onClose={() => setOpenIndex(undefined)}
        />
      )}
      <StandInNote entries={items}>Illustrations stand in for the congress’s own photos.</StandInNote>
    </>
  );
}
