import { marks } from "./page";

/**
 * Keeps a tap on a `data-needs-react` control that comes before React, and shows that it waits.
 * `useHydratedMark` repeats the tap.
 */
export function keepEarlyTaps(): void {
  addEventListener(
    "click",
    (event) => {
      const control = (event.target as Element).closest("[data-needs-react]");
      const isEarly = marks.hydrated === undefined && marks.scriptsFailed === undefined;
      if (!control || !isEarly || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      document.querySelector("[data-needs-react][aria-busy]")?.removeAttribute("aria-busy");
      control.setAttribute("aria-busy", "true");
    },
    true,
  );
}
