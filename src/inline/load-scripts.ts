// Adds Gatsby's scripts once the first screen is painted, so that on a slow link they take nothing from its text and
// pictures. What they would go on to fetch, one round trip after another, is fetched alongside or is in the page.
import { INLINED_DATA_ID, type InlinedData } from "../lib/browser/inlined-data";
import { marks } from "./parts/page";

/** A pointer that only crosses a link fetches nothing. */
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

/** A picture that hangs must not keep the page from coming alive. */
const LONGEST_WAIT_MS = 3000;

const waitForEvent = (type: string): Promise<unknown> =>
  new Promise((resolve) => addEventListener(type, resolve));

const waitForFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

function waitForFirstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
    }).observe({ type: "paint", buffered: true });
  });
}

async function waitForLoadAndPaint(): Promise<void> {
  await waitForEvent("load");
  // A tab in the background never paints.
  if (document.hidden) return;
  if ("PerformancePaintTiming" in window) await waitForFirstPaint();
  // `load` does not wait for a lazy picture, even one that is on the screen.
  const onScreen = [...document.images].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  await Promise.allSettled(onScreen.map((image) => image.decode()));
  await waitForFrame();
  await waitForFrame();
}

/** Ends once the first screen is painted with its pictures, or sooner for a visitor who starts to use the page. */
export function waitForFirstScreen(): Promise<unknown> {
  return Promise.race([
    waitForLoadAndPaint(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
    ...["scroll", "keydown", "pointerdown"].map(waitForEvent),
  ]);
}

/** After this long the page says what it cannot do. React may still come later. */
const GIVE_UP_AFTER_MS = 20_000;

const { loader = "", preload = "", version = "", path } = document.currentScript?.dataset ?? {};

function handDataToGatsby(): void {
  const data = JSON.parse(document.getElementById(INLINED_DATA_ID)?.textContent ?? "") as InlinedData;
  window.inlinedData = data;
  // Gatsby files a page's data under its whole address, which may still change until Gatsby starts.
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

// A page that was asked for as /committee// gets its own address.
if (path && path !== location.pathname)
  history.replaceState(history.state, "", path + location.search + location.hash);
prefetchOnHover();
const checkForNewBuild = watchForNewBuilds(version);

if (loader) {
  void waitForFirstScreen().then(() => {
    setTimeout(markFailure, GIVE_UP_AFTER_MS);
    handDataToGatsby();
    addScripts(() => {
      // The files of an earlier build are gone from the host.
      if (marks.scriptsFailed === undefined) checkForNewBuild();
      markFailure();
    });
  });
} else {
  // The page does without React, which elsewhere keeps the footer's year.
  const year = new Date().getFullYear().toLocaleString(document.documentElement.lang, { useGrouping: false });
  document.querySelector("[data-year]")?.replaceChildren(year);
  marks.hydrated = "";
}
