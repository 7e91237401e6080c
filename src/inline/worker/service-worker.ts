// Caches the pages that a visitor has opened or starred. It is network-first: a cached page is used only if the
// request fails or stalls.
import type { KeepMessage, WorkerFacts } from "../../lib/browser/offline";
import { markAsOfflineCopy, openStore, scope, worker } from "./store";
import { INLINED_DATA_ID } from "../../lib/browser/inlined-data";
import { createStar, listChanges } from "../../lib/programme/stars";

// A talk's time is on both its own page and the schedule. The two are cached at different moments, so their data is
// compared.
const PAGE_DATA = new RegExp(`<script id="${INLINED_DATA_ID}"[^>]*>(.*?)</script>`, "s");

/** The query result in a cached page. A talk's page has `talk`, and a schedule has `edition.sessions`. */
export interface PageData {
  talk?: Queries.TalkFragment;
  edition?: Partial<Queries.TalkEditionFragment & Queries.ProgrammeFragment>;
}

export async function readPageData(page: Response | undefined): Promise<PageData> {
  const json = PAGE_DATA.exec((await page?.clone().text()) ?? "")?.[1];
  return (json && (JSON.parse(json) as { page: { result: { data?: PageData } } }).page.result.data) || {};
}

/** Finds a page's talk in a schedule, even if its id has changed. */
export const findListedTalk = ({ talk }: PageData, schedule: PageData): Queries.SlotFragment | undefined =>
  // A page cached by an earlier release has no `formerIds`.
  schedule.edition?.sessions?.find(({ id, formerIds = [] }) => [id, ...formerIds].includes(talk?.id ?? ""));

/** Whether a schedule of the same edition lacks a page's talk, or gives it another time, room, title or status. */
export function disagreesWithSchedule(page: PageData, schedule: PageData): boolean {
  if (!page.talk || !schedule.edition?.sessions || schedule.edition.year !== page.edition?.year) return false;
  const listed = findListedTalk(page, schedule);
  return !listed || listChanges(listed, createStar(page.talk)).length > 0;
}

declare const FACTS: WorkerFacts;

const STALLS_AFTER_MS = 5000;

/** A starred talk's page is fetched again once it is this old. */
const FRESH_FOR_MS = 3600_000;

/** These file names contain a content hash, so a cached copy is never out of date. */
const UNCHANGING = /^\/(static\/|[^/]*[0-9a-f]{20}\.(js|css)$)/;
const CHANGING = /\/$|^\/page-data\/app-data\.json$|\/(?:paper|abstract)-index[\d-]*\.json$/;

const store = openStore();

/** Returns a URL's path within the site, or "" if the URL belongs to the editor or to another site. */
function getSitePath(address: string): string {
  const { origin, pathname } = new URL(address, scope);
  const path = decodeURI(
    (origin + pathname).startsWith(scope) ? (origin + pathname).slice(scope.length - 1) : "",
  );
  const isOurs =
    path === "/" || /^\/[^/]+\.(js|css)$/.test(path) || FACTS.ownNames.includes(path.split("/")[1] ?? "");
  return isOurs && !(FACTS.editorPath && path.startsWith(FACTS.editorPath)) ? path : "";
}

/** Returns "/es" for a page under /es/, and "" for one in the main language. */
const findBase = (address: string): string =>
  FACTS.bases.find((base) => getSitePath(address).startsWith(`${base}/`)) ?? "";

/** "no-cache" makes the browser revalidate with the host, whatever its HTTP cache holds. */
const fetchFromHost = (address: string): Promise<Response> =>
  fetch(address, { cache: "no-cache", redirect: "manual" });

async function cacheFile(address: string): Promise<void> {
  const path = getSitePath(address);
  if (!UNCHANGING.test(path) && !path.endsWith(".json")) return;
  const response = (await store.get(address)) ?? (await fetch(address));
  if (response.ok) await store.put(address, response);
}

/**
 * Caches a page with its scripts. If the page lacks <meta name="offline">, the setting has been turned off, so the
 * worker unregisters itself.
 */
async function cacheResponse(address: string, response: Response): Promise<void> {
  if (response.status === 404) return store.remove(address);
  if (!response.ok) return;
  const text = await response.clone().text();
  const scripts = /<script data-loader="([^"]*)" data-preload="([^"]*)"/.exec(text);
  if (scripts && !text.includes('<meta name="offline"')) {
    await Promise.all([store.close(), worker.registration.unregister()]);
  } else if (scripts || address.endsWith(".json")) {
    const files = scripts?.[1]
      ? [
          ...scripts[1].split(" "),
          scripts[2] ?? "",
          ...FACTS.loadedOnUse.map((file) => scope + file.slice(1)),
        ]
      : [];
    // Only a response from our cache has a saved time.
    const isFromHost = !store.getSavedTime(response);
    await store.put(address, response);
    await Promise.allSettled(files.map(cacheFile));
    if (isFromHost) await refreshTalks(address);
  }
}

/** If the page at `address` is a schedule, refetches each cached talk that no longer agrees with it. */
async function refreshTalks(address: string): Promise<void> {
  const schedule = await readPageData(await store.get(address));
  if (!schedule.edition?.sessions || schedule.talk) return;
  for (const talk of (await store.listAddresses()).filter((each) => getSitePath(each).includes("/talks/"))) {
    if (disagreesWithSchedule(await readPageData(await store.get(talk)), schedule))
      await cacheResponse(talk, await fetchFromHost(talk).catch(() => Response.error()));
  }
}

/**
 * The connection may drop before `refreshTalks` finishes. An outdated talk page then redirects to that talk on the
 * newer schedule.
 */
async function redirectIfOutdated(talkAddress: string, kept: Response): Promise<Response | undefined> {
  const page = await readPageData(kept);
  const path = page.talk && page.edition?.paths?.schedule;
  if (!path) return undefined;
  const address = scope + (findBase(talkAddress) + path).slice(1);
  const schedule = await store.get(address);
  const isNewer = schedule && store.getSavedTime(schedule) > store.getSavedTime(kept);
  const programme = isNewer ? await readPageData(schedule) : {};
  if (!disagreesWithSchedule(page, programme)) return undefined;
  return Response.redirect(
    `${address}?q=${encodeURIComponent(findListedTalk(page, programme)?.topic ?? "")}`,
  );
}

async function cachePage(address: string): Promise<void> {
  const kept = await store.get(address);
  const isFresh = kept && Date.now() - store.getSavedTime(kept) < FRESH_FOR_MS;
  await cacheResponse(
    address,
    isFresh ? kept : await fetchFromHost(address).catch(() => kept ?? Response.error()),
  );
}

async function respondNetworkFirst(address: string, answer: Promise<Response>): Promise<Response> {
  const kept = await store.get(address);
  if (!kept) return answer;
  const stalled = new Promise<undefined>((resolve) => setTimeout(resolve, STALLS_AFTER_MS));
  const response = await Promise.race([answer.catch(() => undefined), stalled]);
  if (response && response.status < 500) return response;
  return (await redirectIfOutdated(address, kept)) ?? markAsOfflineCopy(kept, store.getSavedTime(kept));
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { pages, files } = event.data as KeepMessage;
  async function keepAll(): Promise<void> {
    // Fetch one page at a time, so as not to use up a slow connection.
    for (const page of pages.filter((each) => getSitePath(each).endsWith("/"))) await cachePage(page);
    await Promise.allSettled(files.map(cacheFile));
    await store.trim();
  }
  event.waitUntil(keepAll());
});

worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const path = method === "GET" ? getSitePath(url) : "";
  if (UNCHANGING.test(path)) {
    const answer = store.get(url).then((kept) => kept ?? fetch(event.request));
    event.waitUntil(
      answer.then((response) => (response.status === 200 ? store.put(url, response.clone()) : undefined)),
    );
    event.respondWith(answer);
    // A page that fetches itself to check for a new build is not handled here, because it must never get a cached
    // copy.
  } else if (CHANGING.test(path) && (mode === "navigate" || !path.endsWith("/"))) {
    const answer = fetchFromHost(url);
    event.waitUntil(answer.then((response) => cacheResponse(url, response.clone())).catch(() => undefined));
    event.respondWith(respondNetworkFirst(url, answer));
  }
});
