/** Sent to `window` with the addresses of pages that the visitor will want without a connection. */
export const KEEP_EVENT = "keep-offline";

/** Asks for these pages to be kept. Only a site with `offline` listens. */
export function keepOffline(pages: string[]): void {
  if (pages.length > 0) dispatchEvent(new CustomEvent(KEEP_EVENT, { detail: pages }));
}

/** What a page asks the service worker to keep. */
export interface KeepMessage {
  pages: string[];
  files: string[];
}

/** What the build tells the service worker. Paths are those of the site, without its prefix. */
export interface WorkerFacts {
  /** The first part of every address that is this site's. Another site may share its origin. */
  ownNames: string[];
  editorPath?: string;
  /** What pages load only when it is used, such as My schedule. */
  loadedOnUse: string[];
}
