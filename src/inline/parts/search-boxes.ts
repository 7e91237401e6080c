import { pageAnchor, readListQuery } from "../../lib/search/paging";
import { marks } from "./page";

/** Shows the page of ambassadors that `?page=` names, until React comes or a link turns to another. */
function showPage(page: number): void {
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = `#${pageAnchor(page)}{display:block}#${pageAnchor(page)}~.list-page{display:none}`;
  addEventListener("hashchange", () => style.remove());
}

/** Works the clear button of a <SearchBox>, and marks a search that has to wait for React. */
export function startSearchBoxes(): void {
  const { term, page } = readListQuery(location.search, location.hash);
  if (term) marks.searching = "address";
  else if (page > 1) showPage(page);
  addEventListener("input", () => (marks.searching ??= "typed"));
  addEventListener("click", ({ target }) => {
    const box = (target as Element).closest("[data-clears-search]")?.previousElementSibling;
    if (!(box instanceof HTMLInputElement)) return;
    box.value = "";
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
