// Keeps the pages that a visitor has seen or starred. The network always comes first: a kept page shows only when it fails or stalls.
import type { KeepMessage, WorkerFacts } from "../../lib/browser/offline";
import { markAsOfflineCopy, openStore, scope, worker } from "./store";
import { INLINED_DATA_ID } from "../../lib/browser/inlined-data";
import { listChanges } from "../../lib/programme/stars";

// A talk's time stands on its own page and on the schedule. The two are kept at different moments, so they can disagree.
const PAGE_DATA = new RegExp(`<script id="${INLINED_DATA_ID}"[^>]*>(.*?)</script>`, "s");

/** What a kept page was built from. A talk's page has `talk`, and a schedule has `edition.sessions`. */
export interface PageData {
  talk?: Queries.TalkFragment;
  edition?: Partial<Queries.TalkEditionFragment & Queries.ProgrammeFragment>;
}

export async function readPageData(page: Response | undefined): Promise<PageData> {
  const json = PAGE_DATA.exec((await page?.clone().text()) ?? "")?.[1];
  return (json && (JSON.parse(json) as { page: { result: { data?: PageData } } }).page.result.data) || {};
}

/** A page's talk as a schedule lists it, perhaps under a newer id. */
export const findListedTalk = ({ talk }: PageData, schedule: PageData): Queries.SlotFragment | undefined =>
  // A page that an earlier release kept has no `formerIds`.
  schedule.edition?.sessions?.find(({ id, formerIds = [] }) => [id, ...formerIds].includes(talk?.id ?? ""));

/** Whether a schedule of the same edition lacks a page's talk, or gives it another time, room, title or status. */
export function disagreesWithSchedule(page: PageData, schedule: PageData): boolean {
  if (!page.talk || !schedule.edition?.sessions || schedule.edition.year !== page.edition?.year) return false;
  const listed = findListedTalk(page, schedule);
  return !listed || listChanges(listed, page.talk).length > 0;
}

declare const FACTS: WorkerFacts;

const STALLS_AFTER_MS = 5000;

/** A starred talk's page is fetched again once it is this old. */
const FRESH_FOR_MS = 3600_000;

/** These names hold a hash, so a kept file is never out of date. */
const UNCHANGING = /^\/(static\/|[^/]*[0-9a-f]{20}\.(js|css)$)/;
const CHANGING = /\/$|^\/page-data\/app-data\.json$|\/paper-index[\d-]*\.json$/;

const store = openStore();

/** The address within the site, or "" for one of the editor or of another site. */
function getSitePath(address: string): string {
  const { origin, pathname } = new URL(address, scope);
  const path = decodeURI(
    (origin + pathname).startsWith(scope) ? (origin + pathname).slice(scope.length - 1) : "",
  );
  const isOurs =
    path === "/" || /^\/[^/]+\.(js|css)$/.test(path) || FACTS.ownNames.includes(path.split("/")[1] ?? "");
  return isOurs && !(FACTS.editorPath && path.startsWith(FACTS.editorPath)) ? path : "";
}

/** "no-cache" asks the host even where it lets browsers keep a page for a while. */
const fetchFromHost = (address: string): Promise<Response> =>
  fetch(address, { cache: "no-cache", redirect: "manual" });

async function cacheFile(address: string): Promise<void> {
  const path = getSitePath(address);
  if (!UNCHANGING.test(path) && !path.endsWith(".json")) return;
  const response = (await store.get(address)) ?? (await fetch(address));
  if (response.ok) await store.put(address, response);
}

/** Keeps a page with its scripts. A page of ours without the mark shows that `offline` has been turned off. */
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
    // Only a copy that comes from the store has a time of saving.
    const isFromHost = !store.getSavedTime(response);
    await store.put(address, response);
    await Promise.allSettled(files.map(cacheFile));
    if (isFromHost) await refreshTalks(address);
  }
}

/** If the page at `address` is a schedule, fetches again each kept talk that it has changed. */
async function refreshTalks(address: string): Promise<void> {
  const schedule = await readPageData(await store.get(address));
  if (!schedule.edition?.sessions || schedule.talk) return;
  for (const talk of (await store.listAddresses()).filter((each) => getSitePath(each).includes("/talks/"))) {
    if (disagreesWithSchedule(await readPageData(await store.get(talk)), schedule))
      await cacheResponse(talk, await fetchFromHost(talk).catch(() => Response.error()));
  }
}

/** The link may fail before `refreshTalks` is done. A talk's outdated page then leads to the talk on the schedule. */
async function redirectIfOutdated(kept: Response): Promise<Response | undefined> {
  const page = await readPageData(kept);
  const path = page.talk && page.edition?.paths?.schedule;
  if (!path) return undefined;
  const address = scope + path.slice(1);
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
  return (await redirectIfOutdated(kept)) ?? markAsOfflineCopy(kept, store.getSavedTime(kept));
}

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const { pages, files } = event.data as KeepMessage;
  async function keepAll(): Promise<void> {
    // One at a time, to leave a slow link to the visitor.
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
    // A page that asks for itself, to learn of a new build, must hear the host or nothing.
  } else if (CHANGING.test(path) && (mode === "navigate" || !path.endsWith("/"))) {
    const answer = fetchFromHost(url);
    event.waitUntil(answer.then((response) => cacheResponse(url, response.clone())).catch(() => undefined));
    event.respondWith(respondNetworkFirst(url, answer));
  }
});
