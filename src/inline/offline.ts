// Runs on every page of a site with `offline`. It registers the service worker, and shows a notice on a page that
// came from its cache.
import { KEEP_EVENT, type KeepMessage } from "../lib/browser/offline";
import { readScriptFacts, marks } from "./parts/page";

const { worker, notice } = readScriptFacts<{ worker: string; notice: string }>();

/** Formats the age of a cached page, as in "3 hours ago". */
function formatAge(savedAt: number): string {
  const minutes = Math.max(1, Math.round((Date.now() - savedAt) / 60_000));
  const [count, unit] =
    minutes < 90
      ? [minutes, "minute" as const]
      : minutes < 2880
        ? [minutes / 60, "hour" as const]
        : [minutes / 1440, "day" as const];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(-Math.round(count), unit);
}

if (marks.kept) {
  const line = Object.assign(document.createElement("p"), { className: "kept-notice" });
  line.setAttribute("role", "status");
  const updateNotice = (): void =>
    line.replaceChildren(notice.replace("{age}", formatAge(Number(marks.kept))));
  updateNotice();
  setInterval(updateNotice, 60_000);
  document.body.prepend(line);
}

if ("serviceWorker" in navigator) {
  const keep = (message: KeepMessage): void =>
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(message));
  addEventListener(KEEP_EVENT, (event) =>
    keep({ pages: (event as CustomEvent<string[]>).detail, files: [] }),
  );
  addEventListener("load", () => {
    // A browser that refuses a worker, as in some private windows, still shows the page.
    navigator.serviceWorker.register(worker).catch(() => undefined);
    // The first page of a visit loads before the service worker is active, so ask the worker to cache it now.
    keep({
      pages: [location.pathname],
      files: performance.getEntriesByType("resource").map(({ name }) => name),
    });
  });
}
