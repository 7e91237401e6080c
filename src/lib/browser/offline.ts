/** The name of the event on `window` that carries the URLs of pages to cache for offline use. */
export const KEEP_EVENT = "keep-offline";

/** Asks the service worker to cache these pages. It does nothing unless the site has `offline` on. */
export function keepOffline(pages: string[]): void {
  if (pages.length > 0) dispatchEvent(new CustomEvent(KEEP_EVENT, { detail: pages }));
}

/** The message in which a page asks the service worker to cache URLs. */
export interface KeepMessage {
  pages: string[];
  files: string[];
}

/** What the build tells the service worker. Paths are those of the site, without its prefix. */
export interface WorkerFacts {
  /** The first path segment of each of this site's URLs. Other sites may share the origin, and must not be cached. */
  ownNames: string[];
  /** What the addresses of the other languages start with, such as "/es". */
  bases: string[];
  editorPath?: string;
  /** The scripts that pages load lazily, such as that of My schedule. */
  loadedOnUse: string[];
}
