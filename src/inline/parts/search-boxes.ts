import { marks } from "./page";

/** Works the clear button of a <SearchBox>, and marks a search that has to wait for React. */
export function startSearchBoxes(): void {
  if (new URLSearchParams(location.search).get("q")) marks.searching = "";
  addEventListener("input", () => (marks.searching = ""));
  addEventListener("click", ({ target }) => {
    const box = (target as Element).closest("[data-clears-search]")?.previousElementSibling;
    if (!(box instanceof HTMLInputElement)) return;
    box.value = "";
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
