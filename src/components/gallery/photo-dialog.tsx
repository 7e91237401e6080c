import { type ReactElement, useEffect, useRef } from "react";
import { useSwipe } from "../../hooks/use-swipe";
import type { PhotoFacts } from "../../lib/photo-files";
import { Icon } from "../ui/icon";
import { Photo, widthForHeight } from "../ui/photo";

export type ShownPhoto = Queries.GalleryItemFragment & { photo: PhotoFacts };

interface Props {
  photos: readonly ShownPhoto[];
  index: number;
  onMove: (index: number) => void;
  onClose: () => void;
}

const STEP_OF_KEY: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

const BUTTON = "icon-button border border-rim hover:bg-raised";

/** A native modal dialog: the browser keeps the focus inside, closes it on Escape and gives the focus back. */
export function PhotoDialog({ photos, index, onMove, onClose }: Props): ReactElement | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const move = (step: number): void => onMove((index + step + photos.length) % photos.length);
  const close = (): void => dialog.current?.close();
  const swipe = useSwipe(move);

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  const shown = photos[index];
  if (!shown) return null;
  return (
    <dialog
      ref={dialog}
      aria-label="Photo viewer"
      onClose={onClose}
      className="on-dark size-full max-h-none max-w-none"
    >
      <div
        role="presentation"
        tabIndex={-1}
        className="flex h-full flex-col"
        onKeyDown={({ key }) => move(STEP_OF_KEY[key] ?? 0)}
      >
        <div className="flex items-center justify-between p-3 pl-5">
          <p aria-live="polite" className="font-semibold tabular-nums">
            {`Photo ${index + 1} of ${photos.length}`}
            <span className="sr-only">{`: ${shown.alt}`}</span>
          </p>
          <button type="button" aria-label="Close" onClick={close} className={BUTTON}>
            <Icon name="close" />
          </button>
        </div>
        <div
          role="presentation"
          className="flex min-h-0 grow touch-pan-y touch-pinch-zoom items-center justify-center [container-type:size]"
          onClick={({ target, currentTarget }) => target === currentTarget && close()}
          {...swipe}
        >
          <Photo
            key={index}
            photo={shown.photo}
            alt={shown.alt}
            sizes="100vw"
            eager
            style={{ width: widthForHeight(shown.photo, "100cqh") }}
          />
        </div>
        <div className="mx-auto flex w-full max-w-3xl items-center gap-4 p-3">
          <button
            type="button"
            aria-label="Previous photo"
            hidden={photos.length < 2}
            onClick={() => move(-1)}
            className={BUTTON}
          >
            <Icon name="arrow" className="size-5 rotate-180" />
          </button>
          <p className="grow text-center text-sm text-mist">{shown.caption}</p>
          <button
            type="button"
            aria-label="Next photo"
            hidden={photos.length < 2}
            onClick={() => move(1)}
            className={BUTTON}
          >
            <Icon name="arrow" />
          </button>
        </div>
      </div>
    </dialog>
  );
}
