import { readListQuery, SEARCH_DELAY_MS, writeListQuery } from "./paging";
import { createWordSearch } from "./list-search";
import type { Translate } from "../text/translate";

const queryAll = (parent: Element, selector: string): HTMLElement[] => [
  ...parent.querySelectorAll<HTMLElement>(selector),
];

/**
 * Filters the DOM that <PaperList> rendered. The page has no React, which would need every paper a second time as
 * data. Returns a function that removes the listeners.
 */
export function startPaperSearch(root: HTMLElement, t: Translate): () => void {
  const box = root.querySelector("input") as HTMLInputElement;
  const rows = queryAll(root, ".paper");
  const search = createWordSearch(rows, ({ children: [title, authors] }) =>
    [title?.textContent, authors?.textContent, authors?.textContent?.replace(/^#| .*/g, "")].join(" "),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(term: string): void {
    const found = new Set(search(term));
    for (const row of rows) row.toggleAttribute("hidden", !found.has(row));
    for (const track of queryAll(root, "section")) {
      const isEmpty = !track.querySelector(".paper:not([hidden])");
      for (const element of [track, ...queryAll(root, `[href="#${track.id}"]`)]) element.hidden = isEmpty;
    }
    root.querySelector("[data-found]")?.replaceChildren(t("papers.found", { count: found.size }));
    const offer = root.querySelector<HTMLAnchorElement>(".papers-none a");
    if (offer) offer.search = writeListQuery("", { term, page: 1 });
    root.dataset.shows = found.size === 0 ? "none" : term ? "matches" : "all";
  }

  function searchTyped(): void {
    const term = box.value.trim();
    const query = writeListQuery(location.search, { term, page: 1 });
    history.replaceState(history.state, "", location.pathname + query + location.hash);
    show(term);
  }

  function searchAddress(): void {
    clearTimeout(timer);
    box.value = readListQuery(location.search).term;
    show(box.value);
  }

  function onInput(): void {
    clearTimeout(timer);
    timer = setTimeout(searchTyped, SEARCH_DELAY_MS);
  }

  // The box can be typed in while the rest of a long page is still arriving.
  if (box.value) searchTyped();
  else searchAddress();
  box.addEventListener("input", onInput);
  addEventListener("popstate", searchAddress);
  return () => {
    clearTimeout(timer);
    box.removeEventListener("input", onInput);
    removeEventListener("popstate", searchAddress);
  };
}
