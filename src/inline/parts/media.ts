/** Puts the player of a <Video> in the box before its link. The styles then hide the link. */
function play(link: HTMLElement): void {
  const { player: tag = "", src, name } = link.dataset;
  const player = document.createElement(tag);
  const attributes =
    tag === "video"
      ? { "aria-label": name, controls: "", autoplay: "", playsinline: "" }
      : {
          title: name,
          allow: "autoplay; encrypted-media; fullscreen; picture-in-picture",
          // YouTube refuses to play for a page that does not say which site it is on.
          referrerpolicy: "strict-origin-when-cross-origin",
        };
  for (const [key, value] of Object.entries({ ...attributes, src })) player.setAttribute(key, value ?? "");
  link.parentElement?.removeAttribute("data-failed");
  link.previousElementSibling?.replaceChildren(player);
  player.focus();
}

/** Marks the box around a photo or a video that could not be loaded. A photo without a description is decoration. */
function markFailure({ type, target }: Event): void {
  if (target instanceof HTMLVideoElement) {
    const box = target.closest(".video");
    box?.setAttribute("data-failed", "");
    target.remove();
    box?.querySelector("a")?.focus();
  } else if (target instanceof HTMLImageElement && target.alt) {
    const box = target.closest(".gatsby-image-wrapper");
    if (type === "load") box?.removeAttribute("data-failed");
    else box?.setAttribute("data-failed", target.closest("main")?.dataset.photoFailed ?? "");
  }
}

/** Plays videos and reports failed photos, on pages with React and without. */
export function startMedia(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLElement>("a[data-player]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    play(link);
  });
  for (const type of ["error", "load"]) document.addEventListener(type, markFailure, true);
}
