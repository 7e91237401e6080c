import { useLayoutEffect } from "react";
import { remember } from "./use-query";

const SAVE_AFTER_MS = 150;
const FRAMES_TO_SETTLE = 4;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** A landmark, how far down the screen it was, how far its box was scrolled sideways, and how far down that was. */
type Place = [index: number, top: number, boxLeft: number, boxTop: number];

/**
 * Returns to the same place after Back or a reload. The browser restores its own count of pixels before React has
 * applied the filter, so the place is kept as one of the `landmarks`, which may lie in a `box` that scrolls.
 * Their selectors are tried in order.
 */
export function useKeptPlace(isReady: boolean, landmarks: readonly string[], box: string): void {
  useLayoutEffect(() => {
    if (!isReady) return;
    const all = (): HTMLElement[] =>
      landmarks.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]);

    /** Keeps the landmark around a link that is being followed, or else the first on the screen. */
    function save(link?: Element): void {
      const elements = all();
      const isOnScreen = (each: Element): boolean => each.getBoundingClientRect().bottom > 0;
      const around = link ? elements.findIndex((each) => each.contains(link) && isOnScreen(each)) : -1;
      const index = around < 0 ? elements.findIndex(isOnScreen) : around;
      const element = elements[index];
      const outer = element?.closest(box) ?? element;
      remember({ place: element && outer && [index, topOf(element), outer.scrollLeft, topOf(outer)] });
    }

    const [index = -1, top = 0, boxLeft = 0, boxTop = 0] =
      (history.state as { place?: Place } | null)?.place ?? [];
    // On a long day, cards get their true height only once they are near the screen, which takes a few frames.
    function restore(framesLeft: number): void {
      const element = all()[index];
      if (!element?.getClientRects().length) return;
      element.style.contentVisibility = "visible";
      const outer = element.closest(box) ?? element;
      outer.scrollTo(boxLeft, outer.scrollTop + topOf(element) - topOf(outer) - (top - boxTop));
      scrollBy(0, topOf(element) - top);
      if (framesLeft > 0) requestAnimationFrame(() => restore(framesLeft - 1));
    }
    restore(FRAMES_TO_SETTLE);

    let timer: number | undefined;
    function saveSoon({ type, target }: Event): void {
      clearTimeout(timer);
      const link = type === "click" && (target as Element).closest("a:not([role=tab])");
      if (link) save(link);
      else timer = window.setTimeout(save, SAVE_AFTER_MS);
    }
    const listening = new AbortController();
    for (const type of ["scroll", "click", "input"])
      addEventListener(type, saveSoon, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [isReady, landmarks, box]);
}
