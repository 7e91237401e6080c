const SAVE_AFTER_MS = 150;
const FRAMES_TO_SETTLE = 4;

const getTop = (element: Element): number => element.getBoundingClientRect().top;

/** A landmark, how far down the screen it was, how far its box was scrolled sideways, and how far down that was. */
type ScrollPosition = [index: number, top: number, boxLeft: number, boxTop: number];

/** How this tab last left a page. */
interface Visit {
  search: string;
  hash: string;
  place?: ScrollPosition;
  /** A link back to the page has just been followed. */
  isReturning?: boolean;
}

/** Adds to what the browser keeps with this visit, and gives back after Back or a reload. */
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

/** Makes a `data-returns` link lead to the filter and the place at which its page was left. */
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
 * Returns to the same place after Back or a reload. The browser counts pixels, which a filter or a lazily laid out
 * list makes wrong, so the place is kept as one of the `landmarks`. Their selectors are tried in order, and they may
 * lie in a `box` that scrolls. Returns a function that stops it.
 */
export function trackScrollPosition(landmarks: readonly string[], box?: string): () => void {
  const listLandmarks = (): HTMLElement[] =>
    landmarks.flatMap((selector) => [...document.querySelectorAll<HTMLElement>(selector)]);

  const getScrollBox = (element?: Element): Element | undefined => (box && element?.closest(box)) || element;

  /** Keeps the landmark around a link that is being followed, or else the first on the screen. */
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
  // In a long list, entries get their true height only once they are near the screen, which takes a few frames.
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
