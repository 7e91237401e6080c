import { useLayoutEffect } from "react";
import { remember } from "./use-query";

const SAVE_AFTER_MS = 150;

/** The first landmark on the screen, how far down it was, and how far the box around it was scrolled. */
type Place = [index: number, top: number, boxLeft: number, boxTop: number];

/**
 * Returns to the same place after Back or a reload. The browser restores its own count of pixels before React has
 * applied the filter, so the place is kept as one of the `landmarks`, which may lie in a `box` that scrolls.
 * Their selectors are tried in order.
 */
export function useKeptPlace(isReady: boolean, landmarks: readonly string[], box: string): void {
  useLayoutEffect(() => {
    if (!isReady) return;
    const all = (): Element[] => landmarks.flatMap((selector) => [...document.querySelectorAll(selector)]);

    function save(): void {
      const elements = all();
      const index = elements.findIndex((each) => each.getBoundingClientRect().bottom > 0);
      const element = elements[index];
      const { scrollLeft = 0, scrollTop = 0 } = element?.closest(box) ?? {};
      remember({ place: element && [index, element.getBoundingClientRect().top, scrollLeft, scrollTop] });
    }

    const [index = -1, top = 0, boxLeft = 0, boxTop = 0] =
      (history.state as { place?: Place } | null)?.place ?? [];
    function restore(): void {
      const element = all()[index];
      if (!element?.getClientRects().length) return;
      element.closest(box)?.scrollTo(boxLeft, boxTop);
      scrollBy(0, element.getBoundingClientRect().top - top);
    }
    // On a long day, cards get their true height only once they are near the screen.
    restore();
    requestAnimationFrame(() => requestAnimationFrame(restore));

    let timer: number | undefined;
    function saveSoon({ type, target }: Event): void {
      clearTimeout(timer);
      if (type === "click" && (target as Element).closest("a:not([role=tab])")) save();
      timer = window.setTimeout(save, SAVE_AFTER_MS);
    }
    const listening = new AbortController();
    for (const type of ["scroll", "click", "input"])
      addEventListener(type, saveSoon, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isReady, landmarks, box]);
}
