import { marks } from "./page";

const CHECK_EVERY_MS = 3 * 60_000;

// A pattern, because parsing a long page would stall a slow phone. React escapes an editor's "<", so no text can match.
const VERSION = /<script data-(?:loader|redirect)[^>]* data-version="([^"]+)"/;

/** Reloads an open page when the host has another `version` of it. Returns a function that checks at once. */
export function watchForNewBuilds(version: string): () => void {
  async function check(): Promise<void> {
    // The mark is set before asking, since a request may hang and never fail. A room's screen shows it.
    marks.unansweredSince ??= String(Date.now());
    // "no-cache" asks the host even where it lets browsers keep a page, and costs a 304 if nothing has changed.
    const response = await fetch(location.pathname + location.search, { cache: "no-cache" });
    // A page that has gone is answered by our error screen, which has a version too, or by a redirect page.
    const latest = VERSION.exec(await response.text())?.[1];
    // Anything else comes from a failing host, or from the sign-in page of the venue's Wi-Fi.
    if (!latest) return;
    delete marks.unansweredSince;
    // A reload would stop a video that is playing.
    if (latest !== version && !document.querySelector("iframe, video")) location.reload();
  }
  function checkIfSeen(): void {
    // Offline, the next check will do.
    if (!document.hidden) check().catch(() => undefined);
  }

  setInterval(checkIfSeen, CHECK_EVERY_MS);
  addEventListener("online", checkIfSeen);
  // This also fires when Back brings the page out of the browser's memory.
  document.addEventListener("visibilitychange", checkIfSeen);

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // A page that has just been reloaded is as new as the host can give, so no reload leads straight to another.
  const checkUnlessReloaded = (): void => void (arrival?.type !== "reload" && checkIfSeen());
  const cameFromCache = !arrival?.transferSize;
  if (cameFromCache) checkUnlessReloaded();
  return checkUnlessReloaded;
}
