// Runs before the first paint and marks <html> with what only the browser knows. The styles follow the marks, so
// the page is right before React arrives and nothing jumps when it does.
import { FIRST_PAINT_META, type FirstPaintFacts } from "../lib/first-paint";
import { dayInHash, openingDay } from "../lib/programme";
import { registrationState } from "../lib/registration";

const BAR_TURNS_WHITE_ABOVE = 10;

const root = document.documentElement;
const meta = document.querySelector<HTMLMetaElement>(`meta[name="${FIRST_PAINT_META}"]`);
const facts = JSON.parse(meta?.content ?? "{}") as FirstPaintFacts;
const { dayCount = 0, windows = [] } = facts;

root.dataset.js = "";
root.dataset.registration = registrationState(facts, Date.now());
root.dataset.day = String(openingDay(location.hash, dayCount, windows, Date.now()));

addEventListener("hashchange", () => {
  root.dataset.day = String(dayInHash(location.hash, dayCount) ?? root.dataset.day);
});

function markScroll(): void {
  root.toggleAttribute("data-scrolled", scrollY > BAR_TURNS_WHITE_ABOVE);
}
addEventListener("scroll", markScroll, { passive: true });
addEventListener("pageshow", markScroll);
