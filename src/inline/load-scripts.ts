// Adds Gatsby's scripts after the first screen is painted, so that on a slow connection they do not delay its text
// and pictures. The data that Gatsby would then fetch is preloaded or already in the page, which saves round trips.
import { INLINED_DATA_ID, type InlinedData } from "../lib/browser/inlined-data";
import { waitForFirstScreen } from "./parts/first-screen";
import { marks } from "./parts/page";

/** The pointer must rest on a link this long before the page is prefetched. */
const REST_MS = 80;

/** Fetches a page of this site when the mouse rests on its link. Nothing else is fetched ahead, to spare data plans. */
export function prefetchOnHover(): void {
  const fetched = new Set([location.pathname]);
  let timer: ReturnType<typeof setTimeout>;
  addEventListener("pointerover", ({ target, pointerType }) => {
    clearTimeout(timer);
    const link = (target as Element).closest("a");
    const isPage = link?.origin === location.origin && link.pathname.endsWith("/");
    if (!isPage || pointerType !== "mouse" || fetched.has(link.pathname)) return;
    timer = setTimeout(() => {
      fetched.add(link.pathname);
      const href = link.pathname + link.search;
      document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href }));
    }, REST_MS);
  });
}

const CHECK_EVERY_MS = 3 * 60_000;

// Finds a page's version in its HTML. Parsing a long page would stall a slow phone, so this is a regular
// expression. React escapes "<", so an editor's text cannot match it.
const VERSION = /<script data-(?:loader|redirect)[^>]* data-version="([^"]+)"/;

/** Reloads an open page when the host has another `version` of it. Returns a function that checks at once. */
export function watchForNewBuilds(version: string): () => void {
  async function check(): Promise<void> {
    // Record the time before the request, because a request may hang without ever failing. A room's display shows
    // this time in its outage notice.
    marks.unansweredSince ??= String(Date.now());
    // "no-cache" revalidates with the host even if the page is cached, and costs only a 304 if nothing has changed.
    const response = await fetch(location.pathname + location.search, { cache: "no-cache" });
    // If this page was removed, the host sends our 404 page or a redirect page. Both have a version too.
    const latest = VERSION.exec(await response.text())?.[1];
    // A response without a version comes from a failing host, or from the sign-in page of the venue's Wi-Fi.
    if (!latest) return;
    delete marks.unansweredSince;
    // A reload would stop a video that is playing.
    if (latest !== version && !document.querySelector("iframe, video")) location.reload();
  }
  function checkIfSeen(): void {
    // A check that fails, as it does offline, is simply tried again later.
    if (!document.hidden) check().catch(() => undefined);
  }

  setInterval(checkIfSeen, CHECK_EVERY_MS);
  addEventListener("online", checkIfSeen);
  // This event also fires when the page is restored from the back/forward cache.
  document.addEventListener("visibilitychange", checkIfSeen);

  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Skip the check straight after a reload, to avoid a reload loop.
  const checkUnlessReloaded = (): void => void (arrival?.type !== "reload" && checkIfSeen());
  const cameFromCache = !arrival?.transferSize;
  if (cameFromCache) checkUnlessReloaded();
  return checkUnlessReloaded;
}

/** If React has not loaded after this long, the page shows its no-JavaScript fallbacks. React may still load later. */
const GIVE_UP_AFTER_MS = 20_000;

const { loader = "", preload = "", version = "", path } = document.currentScript?.dataset ?? {};

function handDataToGatsby(): void {
  const data = JSON.parse(document.getElementById(INLINED_DATA_ID)?.textContent ?? "") as InlinedData;
  window.inlinedData = data;
  // Gatsby looks up a page's data by its path and query, which may still change before Gatsby starts. So this is a
  // getter.
  Object.defineProperty(window, "pageData", {
    get: () => ({
      matchPath: "/*",
      ...data.page,
      path: location.pathname + location.search,
      staticQueryHashes: [],
    }),
  });
}

function addScripts(onFailure: () => void): void {
  for (const src of loader.split(" ")) {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("error", onFailure);
    document.head.append(script);
  }
  const appData = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: preload };
  document.head.append(Object.assign(document.createElement("link"), appData));
}

function markFailure(): void {
  if (marks.hydrated === undefined) marks.scriptsFailed = "";
}

// Correct the URL if the page was requested under another spelling, such as /committee//.
if (path && path !== location.pathname)
  history.replaceState(history.state, "", path + location.search + location.hash);
prefetchOnHover();
const checkForNewBuild = watchForNewBuilds(version);

if (loader) {
  void waitForFirstScreen().then(() => {
    setTimeout(markFailure, GIVE_UP_AFTER_MS);
    handDataToGatsby();
    addScripts(() => {
      // A script usually fails to load because a new build has replaced it on the host.
      if (marks.scriptsFailed === undefined) checkForNewBuild();
      markFailure();
    });
  });
} else {
  // This page has no React, so update the footer's copyright year here.
  const year = new Date().getFullYear().toLocaleString(document.documentElement.lang, { useGrouping: false });
  document.querySelector("[data-year]")?.replaceChildren(year);
  marks.hydrated = "";
}
