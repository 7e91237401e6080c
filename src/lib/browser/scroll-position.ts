const SAVE_AFTER_MS = 150;
const FRAMES_TO_SETTLE = 4;

const getTop = (element: Element): number => element.getBoundingClientRect().top;

/**
 * A scroll position, relative to a landmark: an element of the list, such as a session's card. It holds the
 * landmark's index, its distance from the top of the viewport, and the horizontal scroll and top of its scrolling
 * container.
 */
type ScrollPosition = [index: number, top: number, boxLeft: number, boxTop: number];

/** The query, hash and scroll position that a page had when this tab last left it. It is saved in sessionStorage. */
interface Visit {
  search: string;
  hash: string;
  place?: ScrollPosition;
  /** True if the visitor has just clicked a link back to this page, so its scroll position should be restored. */
  isReturning?: boolean;
}

/** Merges `state` into `history.state`, which survives Back and a reload. With `address`, it also replaces the URL. */
export const updateHistoryState = (state: object, address?: string): void =>
  history.replaceState({ ...(history.state as object | null), ...state }, "", address);

function readLastVisit(path: string): Visit | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`visit ${path}`) ?? "") as Visit;
  } catch {
    return undefined;
  }
}

function saveVisit(path: string, visit: Visit): void {
  try {
    sessionStorage.setItem(`visit ${path}`, JSON.stringify(visit));
  } catch {
    // Storage is blocked, so a link back leads to the top of the page.
  }
}

/**
 * Makes links with `data-returns` act like Back. For example, the link from a talk to the schedule restores the
 * schedule's filter and scroll position.
 */
export function restoreScrollOnBackLinks(): void {
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[data-returns]");
    const visit = link && readLastVisit(link.pathname);
    if (!visit) return;
    link.search = visit.search;
    link.hash = visit.hash;
    saveVisit(link.pathname, { ...visit, isReturning: true });
  });
}

/**
 * Saves the scroll position, and restores it after Back or a reload. The browser's own restoration counts pixels,
 * which is wrong for a filtered or lazily laid out list. So the position is saved relative to an element, as in
 * "the 12th card is 80px from the top". `landmarks` are the selectors of such elements, and `box` is that of their
 * scrolling container, if any. Returns a function that stops the tracking.
 */
export function trackScrollPosition(landmarks: readonly string[], box?: string): () => void {
  const listLandmarks = (): HTMLElement[] =>
    landmarks.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]);

  const getScrollBox = (element?: Element): Element | undefined => (box && element?.closest(box)) || element;

  /** Saves the position of the landmark that contains the clicked link, or else of the first one in the viewport. */
  function save(link?: Element): void {
    const elements = listLandmarks();
    const isOnScreen = (each: Element): boolean => each.getBoundingClientRect().bottom > 0;
    const around = link ? elements.findIndex((each) => each.contains(link) && isOnScreen(each)) : -1;
    const index = around < 0 ? elements.findIndex(isOnScreen) : around;
    const element = elements[index];
    const outer = getScrollBox(element);
    const place: ScrollPosition | undefined = element &&
      outer && [index, getTop(element), outer.scrollLeft, getTop(outer)];
    updateHistoryState({ place });
    saveVisit(location.pathname, { search: location.search, hash: location.hash, place });
  }

  const last = readLastVisit(location.pathname);
  if (last?.isReturning) {
    updateHistoryState({ place: last.place });
    saveVisit(location.pathname, { ...last, isReturning: false });
  }
  const [index = -1, top = 0, boxLeft = 0, boxTop = 0] =
    (history.state as { place?: ScrollPosition } | null)?.place ?? [];
  // In a long list, entries get their real height only near the viewport, so the scroll is corrected over a few
  // frames.
  function restore(framesLeft: number): void {
    const element = listLandmarks()[index];
    if (!element?.getClientRects().length) return;
    element.style.contentVisibility = "visible";
    const outer = getScrollBox(element) ?? element;
    outer.scrollTo(boxLeft, outer.scrollTop + getTop(element) - getTop(outer) - (top - boxTop));
    scrollBy(0, getTop(element) - top);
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
}
