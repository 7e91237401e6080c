// Fetches a published site from its address: one request at a time, and never from another site.
import { setTimeout as wait } from "node:timers/promises";
import { toBytes } from "../content/folder";
import { LIMITS, megabytes } from "../content/limits";
import { decodeLink } from "../content/markdown";
import { count } from "../content/wording";
import { ImportError } from "../import/import-error";
import {
  decodePage,
  holdInMemory,
  type LeftOut,
  mayBePage,
  type OldFile,
  type OldSite,
  parseHtml,
  parseLink,
  selectAll,
} from "../import/pages/old-site";
import { findForward, type Progress } from "../import/pages/read-pages";
import { escapeXml } from "../lib/text/strings";

export const FETCH_LIMITS = {
  pages: 2000,
  bytes: 500 * 1024 ** 2,
  seconds: 20 * 60,
  secondsForOne: 30,
  pauseMs: 100,
};

const LONGEST_WAIT_SECONDS = 30;
const MOST_REDIRECTS = 5;

type Answer = { bytes: Uint8Array; type: string } | { movedTo: URL } | { why: string };

async function request(url: URL, limits: typeof FETCH_LIMITS, mayRetry = true): Promise<Answer> {
  await wait(limits.pauseMs);
  const signal = AbortSignal.timeout(limits.secondsForOne * 1000);
  try {
    const headers = { "user-agent": "congress import site" };
    const response = await fetch(url, { signal, headers, redirect: "manual" });
    if (!response.ok) {
      await response.body?.cancel();
      const location = response.headers.get("location");
      const movedTo = location && parseLink(location, url);
      if (movedTo) return { movedTo };
      if (!mayRetry || ![429, 503].includes(response.status))
        return { why: `It answers with the status ${response.status}.` };
      const asked = parseInt(response.headers.get("retry-after") ?? "5");
      await wait(1000 * (asked <= LONGEST_WAIT_SECONDS ? asked : LONGEST_WAIT_SECONDS));
      return await request(url, limits, false);
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of (response.body ?? []) as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > LIMITS.photoBytes)
        return { why: `It is over the limit of ${megabytes(LIMITS.photoBytes)}.` };
      chunks.push(chunk);
    }
    return { bytes: Buffer.concat(chunks), type: response.headers.get("content-type") ?? "" };
  } catch {
    return { why: signal.aborted ? `It took more than ${limits.secondsForOne} s.` : "It cannot be reached." };
  }
}

const isSameSite = (a: URL, b: URL): boolean =>
  /^https?:$/.test(a.protocol) && a.host.replace(/^www\./, "") === b.host.replace(/^www\./, "");

/** Follows the first address to where the site is, such as from http to https, or to its folder with a slash. */
async function findStart(address: string, limits: typeof FETCH_LIMITS): Promise<URL> {
  const advice = "Check the address in a browser, and give the one that it shows.";
  let url = new URL(address);
  for (let steps = 0; steps <= MOST_REDIRECTS; steps += 1) {
    const answer = await request(url, limits);
    if ("bytes" in answer) return url;
    if ("why" in answer) throw new ImportError(`${url.href}: ${answer.why}`, advice);
    if (!isSameSite(answer.movedTo, url))
      throw new ImportError(`${url.href} leads to another site, ${answer.movedTo.href}.`, advice);
    url = answer.movedTo;
  }
  throw new ImportError(`${address} redirects without end.`, advice);
}

export async function fetchSite(
  address: string,
  onProgress: Progress,
  limits = FETCH_LIMITS,
): Promise<OldSite> {
  const deadline = Date.now() + limits.seconds * 1000;
  const start = await findStart(address, limits);
  const root = new URL(".", start);
  const files = new Map<string, OldFile>();
  const leftOut: LeftOut[] = [];
  const queue = new Map<string, URL>();
  const toPath = ({ pathname, search }: URL): string =>
    decodeLink(
      pathname
        .slice(pathname.startsWith(root.pathname) ? root.pathname.length : 1)
        .replace(/(?<=^|\/)$/, "index.html") + (mayBePage(pathname) ? search : ""),
    ).normalize();

  // A site in a folder, such as /2019/, may use pictures and downloads from outside it, but no pages.
  function enqueue(link: string | null | undefined, from: URL): void {
    const url = link ? parseLink(link, from) : undefined;
    if (!url || !isSameSite(url, root)) return;
    if (mayBePage(url.pathname) && !url.pathname.startsWith(root.pathname)) return;
    if (!queue.has(toPath(url))) queue.set(toPath(url), new URL(root.origin + url.pathname + url.search));
  }
  enqueue(start.href, root);
  // The site map names the pages that no link leads to.
  enqueue("sitemap.xml", root);

  let [pages, bytes, done] = [0, 0, 0];
  for (const [path, url] of queue) {
    const passed =
      (pages >= limits.pages && count(limits.pages, "page")) ||
      (bytes >= limits.bytes && megabytes(limits.bytes)) ||
      (Date.now() >= deadline && `${limits.seconds} seconds`);
    if (passed) {
      leftOut.push({ what: url.href, why: `Fetching stopped at the limit of ${passed}.` });
      continue;
    }
    await onProgress("Fetching", ++done, queue.size);
    const answer = await request(url, limits);
    if ("why" in answer) {
      if (path !== "sitemap.xml") leftOut.push({ what: url.href, why: answer.why });
    } else if ("movedTo" in answer) {
      enqueue(answer.movedTo.href, url);
      // A redirect is kept as the page that a static host would have in its place. Adding a slash needs none.
      const forward = `<html><meta http-equiv="refresh" content="0; url=${escapeXml(answer.movedTo.href)}">`;
      if (answer.movedTo.pathname !== `${url.pathname}/`) files.set(path, holdInMemory(toBytes(forward)));
    } else if (/html/.test(answer.type)) {
      const html = decodePage(answer.bytes, /charset="?([\w-]+)/i.exec(answer.type)?.[1]);
      // The byte order mark says that it is UTF-8 now, whatever the page itself claims.
      files.set(path, holdInMemory(toBytes(`\uFEFF${html}`)));
      pages += 1;
      const document = parseHtml(html);
      const base = parseLink(document.querySelector("base[href]")?.getAttribute("href") ?? "", url) ?? url;
      for (const element of selectAll(document, "a, img, iframe, frame, video, audio, source, object, embed"))
        for (const name of ["href", "src", "data", "data-src", "data-lazy-src", "data-original"])
          enqueue(element.getAttribute(name), base);
      enqueue(findForward(document, base)?.href, base);
    } else if (/sitemap[^/]*\.xml$/.test(path)) {
      for (const [, link] of decodePage(answer.bytes).matchAll(/<loc>\s*([^<\s]+)/g)) enqueue(link, url);
    } else files.set(path, holdInMemory(answer.bytes));
    if ("bytes" in answer) bytes += answer.bytes.length;
  }
  return { files, address: root.href, leftOut };
}
