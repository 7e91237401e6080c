import { pagesIn } from "./sites";
import { visit } from "./browser";

/** Follows every link, image, script and font that the pages name, and returns what is wrong and what was seen. */
export async function crawl(site: { root: string; url: (path: string) => string }) {
  const home = site.url("/");
  const reader = await visit(home);
  const faults: string[] = [];
  const anchors = new Map<string, string[]>();
  const queue = [...pagesIn(site.root), "/404.html"].map((path) => ({
    from: "",
    url: new URL(site.url(path)),
  }));

  for (const { from, url } of queue) {
    const file = url.origin + url.pathname;
    if (!file.startsWith(home)) {
      faults.push(`${from} names ${url}, outside the site`);
      continue;
    }
    if (!anchors.has(file)) {
      const response = await fetch(file);
      const body = await response.text();
      if (!response.ok) faults.push(`${from} names ${url}, which answers ${response.status}`);
      const isPage = response.ok && response.headers.get("content-type").includes("html");
      const { ids, links, loads } = isPage
        ? await reader.evaluate(addressesIn, body)
        : { ids: [], links: [], loads: [] };
      anchors.set(file, ids);
      const own = links.filter((link) => !/^(https?|mailto|tel|webcal):/.test(link));
      queue.push(
        ...[...own, ...loads].map((address) => ({ from: file, url: new URL(address, response.url) })),
      );
    }
    const anchor = decodeURIComponent(url.hash.slice(1));
    if (anchor && !anchors.get(file).includes(anchor))
      faults.push(`${from} names ${url}, whose anchor is missing`);
  }
  return { faults, seen: [...anchors.keys()].map((file) => decodeURI(file.slice(home.length - 1))) };
}

function addressesIn(html: string) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const values = (selector: string, name: string) =>
    [...page.querySelectorAll(`${selector}[${name}]`)].map((element) => element.getAttribute(name));
  const loads = [
    ...values("link:not([rel=canonical])", "href"),
    ...values("", "src"),
    ...values("", "srcset").flatMap((set) => set.split(", ").map((candidate) => candidate.split(" ")[0])),
    ...[...values("", "data-loader"), ...values("", "data-preload")].flatMap((list) => list.split(" ")),
    ...[...page.querySelectorAll("style")].flatMap(
      (style) => style.textContent.match(/(?<=url\()\/[^)]+/g) ?? [],
    ),
  ];
  return { ids: values("", "id"), links: values("a", "href"), loads };
}
