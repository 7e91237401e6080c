// Runs before the first paint and marks <html> with what only the browser knows. The styles follow the marks, so
// the page is right before React arrives and nothing jumps when it does.
import { returnToKeptPlaces } from "../lib/browser/scroll-position";
import { hideOutsidePeriods } from "../lib/time/period";
import { keepEarlyTaps } from "./parts/early-taps";
import { startMedia } from "./parts/media";
import { startMenus } from "./parts/menus";
import { factsOfScript, marks, visitorNow } from "./parts/page";
import { startSearchBoxes } from "./parts/search-boxes";

const BAR_TURNS_WHITE_ABOVE = 10;

marks.js = "";

function markScroll(): void {
  document.documentElement.toggleAttribute("data-scrolled", scrollY > BAR_TURNS_WHITE_ABOVE);
}
addEventListener("scroll", markScroll, { passive: true });
addEventListener("pageshow", markScroll);

const moments = factsOfScript<number[]>();
if (moments.length > 0) {
  const style = document.head.appendChild(document.createElement("style"));
  const followClock = (): void => {
    const rules = hideOutsidePeriods(moments, visitorNow());
    if (style.textContent !== rules) style.textContent = rules;
  };
  followClock();
  setInterval(followClock, 1000);
}

// Paper cannot be tapped, so a page's closed questions are opened for as long as it is being printed.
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
returnToKeptPlaces();
