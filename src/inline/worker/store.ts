interface WorkerEvent {
  data: unknown;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(answer: Promise<Response>): void;
}

/** The part of a service worker's globals that is used. TypeScript's own types for them clash with those of a page. */
export const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

export const { scope } = worker.registration;

/** The size limit of the cache. The least recently used entries are deleted first. */
const MOST_BYTES = 20_000_000;

interface Store {
  get(address: string): Promise<Response | undefined>;
  put(address: string, response: Response): Promise<void>;
  remove(address: string): Promise<void>;
  listAddresses(): Promise<string[]>;
  getSavedTime(kept: Response): number;
  trim(): Promise<void>;
  /** Deletes the cache, and ignores all later writes. */
  close(): Promise<unknown>;
}

/** Opens this site's cache. Pages are stored without their query string, which does not change the HTML. */
export function openStore(): Store {
  const cacheName = `offline ${scope}`;
  const getCacheKey = (address: string): string => new URL(new URL(address, scope).pathname, scope).href;
  let isClosed = false;
  const open = async (): Promise<Cache | undefined> => (isClosed ? undefined : caches.open(cacheName));
  return {
    get: (address) => caches.match(getCacheKey(address), { cacheName }).catch(() => undefined),
    async put(address, response) {
      const body = await response.blob();
      const headers = {
        "Content-Type": response.headers.get("Content-Type") ?? "",
        "Kept-Bytes": String(body.size),
        "Kept-At": response.headers.get("Kept-At") ?? String(Date.now()),
      };
      await (await open())?.put(getCacheKey(address), new Response(body, { headers }));
    },
    remove: async (address) => void (await (await open())?.delete(getCacheKey(address))),
    listAddresses: async () => ((await (await open())?.keys()) ?? []).map(({ url }) => url),
    getSavedTime: (kept) => Number(kept.headers.get("Kept-At")),
    async trim() {
      const cache = await open();
      let bytes = 0;
      // `keys()` lists the newest entry last.
      for (const key of [...((await cache?.keys()) ?? [])].reverse()) {
        bytes += Number((await cache?.match(key))?.headers.get("Kept-Bytes") ?? 0);
        if (bytes > MOST_BYTES) await cache?.delete(key);
      }
    },
    close() {
      isClosed = true;
      return caches.delete(cacheName);
    },
  };
}

/**
 * Writes the time of caching into a page's HTML. Its version is changed too, so that it reloads as soon as the host
 * answers again.
 */
export async function markAsOfflineCopy(kept: Response, getSavedTime: number): Promise<Response> {
  const text = (await kept.text()).replace(
    /^(<!DOCTYPE html><html)(.*<script data-loader=[^>]* data-version=")/is,
    `$1 data-kept="${getSavedTime}"$2kept`,
  );
  return new Response(text, { headers: kept.headers });
}
