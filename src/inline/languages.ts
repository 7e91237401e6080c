// Runs at the end of every page of a site in several languages.

/** Gives the switch's links the page's query and anchor. A filter changes those, so it is done when a link is used. */
function keepQuery({ target }: Event): void {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>(".language-switch a");
  if (link) Object.assign(link, { search: location.search, hash: location.hash });
}
for (const type of ["pointerdown", "focusin", "click"]) addEventListener(type, keepQuery, true);

// The build has marked the texts that have no translation: see src/site/untranslated.ts. When a filter or the clock has
// React render one of them again, it gets the same mark.
const marked = [...document.querySelectorAll<HTMLElement>("[data-untranslated]")];
const untranslated = new Map(marked.map(({ textContent, lang }) => [textContent, lang]));

function updateMark(element: Element): void {
  const wasMarked = element.hasAttribute("data-untranslated");
  const lang = (wasMarked || !element.firstElementChild) && untranslated.get(element.textContent);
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
