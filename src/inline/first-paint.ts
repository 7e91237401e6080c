// Runs before the first paint, and sets data attributes on <html> for what only the browser knows. The CSS uses
// them, so the page looks right before hydration and nothing jumps afterwards.
import { restoreScrollOnBackLinks } from "../lib/browser/scroll-position";
import { hideOutsidePeriods } from "../lib/time/period";
import { readScriptFacts, marks, visitorNow } from "./parts/page";
import { pageAnchor, readListQuery } from "../lib/search/paging";

/** Shows the page of ambassadors that `?page=` asks for, until React loads or the visitor turns the page. */
function showPage(page: number): void {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = `#${pageAnchor(page)}{display:block}#${pageAnchor(page)}~.list-page{display:none}`;
  addEventListener("hashchange", () => style.remove());
}

/** Handles the Clear button of each <SearchBox>, and sets <html data-searching> when a search must wait for React. */
export function startSearchBoxes(): void {
  const { term, page } = readListQuery(location.search, location.hash);
  if (term) marks.searching = "address";
  else if (page > 1) showPage(page);
  addEventListener("input", () => (marks.searching ??= "typed"));
  addEventListener("click", ({ target }) => {
    const box = (target as Element).closest("[data-clears-search]")?.previousElementSibling;
    if (!(box instanceof HTMLInputElement)) return;
    box.value = "";
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

// A menu is a .menu-button and the element after it, which the styles show while the button is expanded.

const listOpenMenuButtons = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(".menu-button[aria-expanded=true]"),
];

function closeMenus(keepAround: EventTarget | null = null): void {
  for (const button of listOpenMenuButtons()) {
    if (!button.parentElement?.contains(keepAround as Node)) button.setAttribute("aria-expanded", "false");
  }
}

/** Opens and closes the phone's menu and the dropdowns. React takes no part, so they work from the first paint. */
export function startMenus(): void {
  addEventListener("click", (event) => {
    const target = event.target as Element;
    const button = target.closest(".menu-button");
    closeMenus(target.closest("a") ? null : target);
    button?.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    listOpenMenuButtons()[0]?.focus();
    closeMenus();
  });
  addEventListener("keyup", ({ key, target }) => key === "Tab" && closeMenus(target));
  // Close the menus on leaving, or the back/forward cache would restore the page with a menu open.
  for (const type of ["pagehide", "popstate"]) addEventListener(type, () => closeMenus());
}

/** Puts the player of a <Video> in the box before its link. The styles then hide the link. */
function play(link: HTMLElement): void {
  const { player: kind, name } = link.dataset;
  // Twitch plays only for the site that its address names.
  const src = link.dataset.src?.replace(/&parent=$/, `$&${location.hostname}`);
  const player = document.createElement(kind === "video" ? kind : "iframe");
  // Any site may be embedded, so it is kept from sending the visitor away from our page.
  if (kind === "embed")
    player.setAttribute(
      "sandbox",
      "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox allow-downloads allow-modals",
    );
  const attributes =
    kind === "video"
      ? { "aria-label": name, controls: "", autoplay: "", playsinline: "" }
      : {
          title: name,
          allow: "autoplay; encrypted-media; fullscreen; picture-in-picture",
          // YouTube refuses to play for a page that does not say which site it is on.
          referrerpolicy: "strict-origin-when-cross-origin",
        };
  for (const [key, value] of Object.entries({ ...attributes, src })) player.setAttribute(key, value ?? "");
  link.parentElement?.removeAttribute("data-failed");
  link.previousElementSibling?.replaceChildren(player);
  player.focus();
}

/**
 * Sets `data-failed` on the wrapper of a photo or video that did not load. Photos without alt text are decorative,
 * and are skipped.
 */
function markFailedMedia({ type, target }: Event): void {
  if (target instanceof HTMLVideoElement) {
    const box = target.closest(".video");
    box?.setAttribute("data-failed", "");
    target.remove();
    box?.querySelector("a")?.focus();
  } else if (target instanceof HTMLImageElement && target.alt) {
    const box = target.closest(".gatsby-image-wrapper");
    if (type === "load") box?.removeAttribute("data-failed");
    else box?.setAttribute("data-failed", target.closest("main")?.dataset.photoFailed ?? "");
  }
}

/** Plays videos and reports failed photos, on pages with React and without. */
export function startMedia(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>("a[data-player]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    play(link);
  });
  for (const type of ["error", "load"]) document.addEventListener(type, markFailedMedia, true);
}

/**
 * Catches a click on a `data-needs-react` control before hydration, and shows the control as busy.
 * `useHydratedMark` replays the click.
 */
export function keepEarlyTaps(): void {
  addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest("[data-needs-react]");
      const isEarly = marks.hydrated === undefined && marks.scriptsFailed === undefined;
      if (!control || !isEarly || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      document.querySelector("[data-needs-react][aria-busy]")?.removeAttribute("aria-busy");
      control.setAttribute("aria-busy", "true");
    },
    true,
  );
}

const BAR_TURNS_WHITE_ABOVE = 10;

marks.js = "";

function markScroll(): void {
  document.documentElement.toggleAttribute("data-scrolled", scrollY > BAR_TURNS_WHITE_ABOVE);
}
addEventListener("scroll", markScroll, { passive: true });
addEventListener("pageshow", markScroll);

const moments = readScriptFacts<number[]>();
if (moments.length > 0) {
  const style = document.head.appendChild(document.createElement("style"));
  const followClock = (): void => {
    const rules = hideOutsidePeriods(moments, visitorNow());
    if (style.textContent !== rules) style.textContent = rules;
  };
  followClock();
  setInterval(followClock, 1000);
}

// Open a Markdown page's collapsed <details> while it is printed, so that their content is on the paper.
addEventListener("beforeprint", () => {
  for (const question of document.querySelectorAll<HTMLDetailsElement>(".markdown details:not([open])")) {
    question.open = true;
    addEventListener("afterprint", () => (question.open = false), { once: true });
  }
});

startMenus();
startSearchBoxes();
startMedia();
keepEarlyTaps();
restoreScrollOnBackLinks();
