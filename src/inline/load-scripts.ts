// Adds Gatsby's scripts once the first screen is painted, so that on a slow link they take nothing from its text and
// pictures. What they would go on to fetch, one round trip after another, is fetched alongside or is in the page.
import { INLINED_DATA_ID, type InlinedData } from "../lib/browser/inlined-data";
import { firstScreenShown } from "./parts/first-screen";
import { watchForNewBuilds } from "./parts/new-builds";
import { marks } from "./parts/page";
import { prefetchOnHover } from "./parts/prefetch";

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
  void firstScreenShown().then(() => {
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
