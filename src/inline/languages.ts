// Runs at the end of every page of a site in several languages.

/** A translated heading begins with its original's anchor, which the page has in every language. */
function findCommonAnchor(): string {
  const original = document.querySelector(":target > span[id]:first-child:empty");
  return original?.id ?? location.hash;
}

/** Gives the switch's links the page's query and anchor. A filter changes those, so it is done when a link is used. */
function keepQuery({ target }: Event): void {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>(".language-switch a");
  if (link) Object.assign(link, { search: location.search, hash: findCommonAnchor() });
}
for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, keepQuery, true);

// The build has marked the texts that have no translation: see src/site/untranslated.ts. When a filter or the clock has
// React render one of them again, it gets the same mark.
const marked = [...document.querySelectorAll<HTMLElement>("[data-untranslated]")];
const readText = (element: Element): string | null => element.getAttribute("alt") ?? element.textContent;
const untranslated = new Map(marked.map((element) => [readText(element), element.lang]));

function updateMark(element: Element): void {
  const wasMarked = element.hasAttribute("data-untranslated");
  const lang = (wasMarked || !element.firstElementChild) && untranslated.get(readText(element));
  if (lang) element.setAttribute("lang", lang);
  else if (wasMarked) element.removeAttribute("lang");
  element.toggleAttribute("data-untranslated", Boolean(lang));
}

if (marked.length > 0)
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      const parent = target instanceof Element ? target : target.parentElement;
      const added = [...addedNodes].filter((node) => node instanceof Element);
      if (parent) updateMark(parent);
      for (const element of added) [element, ...element.querySelectorAll("*")].forEach(updateMark);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });

export {};
