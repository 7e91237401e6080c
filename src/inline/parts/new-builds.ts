import { INLINED_DATA_ID, NEW_DATA_EVENT } from "../../lib/inlined-data";
import { unpack } from "../../lib/packed-json";

const CHECK_EVERY_MS = 3 * 60_000;

// Patterns, because parsing a long page would stall a slow phone. React escapes an editor's "<", so none can match.
const VERSION = /<script data-loader=[^>]* data-version="([^"]+)"/;
const DATA = new RegExp(`<script id="${INLINED_DATA_ID}"[^>]*>([^<]+)`);

const codeOf = (version: string): string | undefined => version.split(".")[0];

/**
 * Keeps an open page as new as the site. `version` is a digest of the page's code, a full stop, and one of its data.
 * New data is shown in place; new code takes a reload. Returns a function that checks at once.
 */
export function watchForNewBuilds(version: string): () => void {
  async function check(): Promise<void> {
    // "no-cache" asks the host even where it lets browsers keep a page, and costs a 304 if nothing has changed.
    const response = await fetch(location.pathname + location.search, { cache: "no-cache" });
    const html = await response.text();
    const latest = VERSION.exec(html)?.[1];
    if (!response.ok || !latest || latest === version) return;

    const data = codeOf(latest) === codeOf(version) && DATA.exec(html)?.[1];
    const event =
      data && new CustomEvent(NEW_DATA_EVENT, { detail: JSON.parse(data, unpack), cancelable: true });
    if (event && !dispatchEvent(event)) version = latest;
    // A reload would stop a video that is playing.
    else if (!document.querySelector("iframe, video")) location.reload();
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
