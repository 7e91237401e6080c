import { graphql, withPrefix } from "gatsby";
import { type MouseEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { getLargestFileName, PHOTOS_PATH } from "../../lib/media/photo-files";
import { useWords } from "../layout/use-words";
import { Photo } from "../ui/photo";
import { PlaceholderNote } from "../ui/placeholder-note";
import { PhotoDialog, type ShownPhoto } from "./photo-dialog";

interface PhotoViewer {
  /** The photo that is open. */
  index?: number;
  show(index: number): void;
  close(): void;
}

const readOpenPhotoIndex = (): number | undefined => (history.state as { photo?: number } | null)?.photo;

/** The open viewer has one entry in the history, so Back closes it, and Forward or a reload opens it again. */
function usePhotoViewer(): PhotoViewer {
  const [index, setIndex] = useState<number>();

  useEffect(() => {
    const follow = (): void => setIndex(readOpenPhotoIndex());
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function show(photo: number): void {
    history[readOpenPhotoIndex() === undefined ? "pushState" : "replaceState"]({ photo }, "");
    setIndex(photo);
  }
  return {
    index,
    show,
    close() {
      if (readOpenPhotoIndex() !== undefined) history.back();
    },
  };
}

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
  /** True if the gallery is at the top of the page. Its first photo is then loaded eagerly. */
  opensPage?: boolean;
}

/** Rows of equal height in which every photo keeps its shape. Without script, each links to its large file. */
export function Gallery({ items, opensPage }: Props): ReactElement {
  const photos = items.filter((item): item is ShownPhoto => item.photo !== null);
  const t = useWords();
  const viewer = usePhotoViewer();
  const list = useRef<HTMLUListElement>(null);
  const lastSeen = useRef<number>();

  // When the viewer closes, focus and scroll to the thumbnail of the last photo that was shown.
  useEffect(() => {
    const closedAt = viewer.index === undefined ? lastSeen.current : undefined;
    lastSeen.current = viewer.index;
    if (closedAt === undefined) return;
    // Wait one frame, because the browser first restores the scroll position from before the viewer opened.
    const frame = requestAnimationFrame(() => {
      const thumbnail = list.current?.querySelectorAll("a")[closedAt];
      thumbnail?.focus({ preventScroll: true });
      thumbnail?.scrollIntoView({ block: "nearest" });
    });
    return () => cancelAnimationFrame(frame);
  }, [viewer.index]);

  function open(event: MouseEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    viewer.show(index);
  }

  return (
    <>
      <ul ref={list} className="flex flex-wrap gap-x-4 gap-y-5 sm:after:grow-[999] sm:after:content-['']">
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
                  href={withPrefix(`${PHOTOS_PATH}/${getLargestFileName(photo)}`)}
                  aria-haspopup="dialog"
                  data-needs-react=""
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
                {caption && (
                  <figcaption dir="auto" className="mt-2 text-sm text-muted">
                    {caption}
                  </figcaption>
                )}
              </figure>
            </li>
          );
        })}
      </ul>
      {viewer.index !== undefined && (
        <PhotoDialog photos={photos} index={viewer.index} onMove={viewer.show} onClose={viewer.close} />
      )}
      <PlaceholderNote entries={items}>{t("gallery.standIns")}</PlaceholderNote>
    </>
  );
}
