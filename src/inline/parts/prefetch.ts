/** A pointer that only crosses a link fetches nothing. */
const REST_MS = 80;

/** Fetches a page of this site when the mouse rests on its link. Nothing else is fetched ahead, to spare data plans. */
export function prefetchOnHover(): void {
  const fetched = new Set([location.pathname]);
  let timer: ReturnType<typeof setTimeout>;
  addEventListener("pointerover", ({ target, pointerType }) => {
    clearTimeout(timer);
    const link = (target as Element).closest("a");
    const isPage = link?.origin === location.origin && link.pathname.endsWith("/");
    if (!isPage || pointerType !== "mouse" || fetched.has(link.pathname)) return;
    timer = setTimeout(() => {
      fetched.add(link.pathname);
      const href = link.pathname + link.search;
      document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href }));
    }, REST_MS);
  });
}
