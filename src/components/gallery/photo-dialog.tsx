import { type DOMAttributes, type MouseEvent, type ReactElement, useEffect, useRef } from "react";
import type { PhotoFacts } from "../../lib/media/photo-files";
import { useLayoutData } from "../layout/layout-data";
import { useWords } from "../layout/use-words";
import { Icon } from "../ui/icon";
import { Photo, getWidthForHeight } from "../ui/photo";

const MIN_DISTANCE = 50;

/** Handlers that report a sideways swipe of one finger: 1 for onwards, -1 for back. */
function useSwipe(onSwipe: (step: 1 | -1) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ clientX: number; clientY: number }>();
  return {
    onTouchStart({ touches }) {
      // Two fingers zoom, and one finger on a zoomed page pans.
      start.current = touches.length === 1 && (visualViewport?.scale ?? 1) <= 1 ? touches[0] : undefined;
    },
    onTouchEnd({ changedTouches }) {
      const end = changedTouches[0];
      if (!start.current || !end) return;
      const across = end.clientX - start.current.clientX;
      const down = end.clientY - start.current.clientY;
      if (Math.abs(across) > Math.max(MIN_DISTANCE, Math.abs(down))) onSwipe(across < 0 ? 1 : -1);
    },
  };
}

export type ShownPhoto = Queries.GalleryItemFragment & { photo: PhotoFacts };

interface Props {
  photos: readonly ShownPhoto[];
  index: number;
  onMove: (index: number) => void;
  onClose: () => void;
}

const STEP_OF_KEY: Record<string, number | undefined> = { ArrowRight: 1, ArrowLeft: -1 };

const DOUBLE_CLICK_MS = 500;

const BUTTON = "icon-button border border-rim bg-ground hover:bg-raised";

/** A native modal dialog: the browser keeps the focus inside, and closes it on Escape. */
export function PhotoDialog({ photos, index, onMove, onClose }: Props): ReactElement | null {
  const t = useWords();
  const rightwards = useLayoutData().locale.direction === "rtl" ? -1 : 1;
  const dialog = useRef<HTMLDialogElement>(null);
  const openedAt = useRef(0);
  const move = (step: number): void => onMove((index + step + photos.length) % photos.length);
  const close = (): void => dialog.current?.close();
  const swipe = useSwipe((step) => move(step * rightwards));

  useEffect(() => {
    openedAt.current = performance.now();
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  function ignoreDoubleClick(event: MouseEvent): void {
    // A double click on a thumbnail opens the viewer, and its second click would hit whichever button is now under
    // the pointer.
    if (event.detail > 1 && event.timeStamp < openedAt.current + DOUBLE_CLICK_MS) event.stopPropagation();
  }

  const shown = photos[index];
  if (!shown) return null;
  return (
    <dialog ref={dialog} aria-label={t("viewer.label")} onClose={onClose} className="photo-viewer on-dark">
      <div
        role="presentation"
        tabIndex={-1}
        onClickCapture={ignoreDoubleClick}
        onKeyDown={({ key, altKey, metaKey }) => {
          const step = STEP_OF_KEY[key];
          if (step && !altKey && !metaKey) move(step * rightwards);
        }}
      >
        <p aria-live="polite" className="font-semibold tabular-nums [grid-area:position]">
          <span>{t("viewer.position", { photo: index + 1, photos: photos.length })}</span>
          <span className="sr-only">{`: ${shown.alt}`}</span>
        </p>
        <button
          type="button"
          aria-label={t("viewer.close")}
          onClick={close}
          className={`${BUTTON} [grid-area:close]`}
        >
          <Icon name="close" />
        </button>
        <div
          role="presentation"
          className="-mx-3 flex touch-pan-y touch-pinch-zoom items-center justify-center place-self-stretch [grid-area:photo]"
          onClick={({ target, currentTarget }) => target === currentTarget && close()}
          {...swipe}
        >
          <Photo
            key={index}
            photo={shown.photo}
            alt={shown.alt}
            sizes="100vw"
            eager
            style={{ width: getWidthForHeight(shown.photo, "var(--photo-height)") }}
          />
        </div>
        <button
          type="button"
          aria-label={t("viewer.previous")}
          hidden={photos.length < 2}
          onClick={() => move(-1)}
          className={`${BUTTON} [grid-area:previous]`}
        >
          <Icon name="back" />
        </button>
        <p dir="auto" className="text-center text-sm text-mist [grid-area:caption]">
          {shown.caption}
        </p>
        <button
          type="button"
          aria-label={t("viewer.next")}
          hidden={photos.length < 2}
          onClick={() => move(1)}
          className={`${BUTTON} [grid-area:next]`}
        >
          <Icon name="arrow" />
        </button>
      </div>
    </dialog>
  );
}
