// A menu is a .menu-button and the element after it, which the styles show while the button is expanded.

const expanded = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(".menu-button[aria-expanded=true]"),
];

function closeMenus(keepAround: EventTarget | null = null): void {
  for (const button of expanded()) {
    if (!button.parentElement?.contains(keepAround as Node)) button.setAttribute("aria-expanded", "false");
  }
}

/** Opens and closes the phone's menu and the dropdowns. React takes no part, so they work from the first paint. */
export function startMenus(): void {
  addEventListener("click", (event) => {
    const target = event.target as Element;
    const button = target.closest(".menu-button");
    closeMenus(target.closest("a") ? null : target);
    button?.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    expanded()[0]?.focus();
    closeMenus();
  });
  addEventListener("keyup", ({ key, target }) => key === "Tab" && closeMenus(target));
  // A page that Back brings out of the browser's memory is as it was left.
  for (const type of ["pagehide", "popstate"]) addEventListener(type, () => closeMenus());
}
