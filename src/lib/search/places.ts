// A search result may lead to a card or a question, such as /committee/#member:12. An id on each would add kilobytes
// to a long page, so the address counts them, and the browser gives the id to the one that is asked for.

/** The elements that are counted for each kind of place. No heading's anchor has a colon, so none can collide. */
const PLACES = {
  question: "main .markdown details",
  member: "main [id^=group-] li",
  ambassador: ".ambassador-cards li",
  sponsor: ".sponsor-cards > li",
};

/** `index` counts from 0, in the order of the page. */
export const placeAnchor = (kind: keyof typeof PLACES, index: number): string => `${kind}:${index + 1}`;

/** Whether a page's HTML may have such places. */
export const hasPlaces = (html: string): boolean =>
  / markdown .*<details| id="group-|(?:ambassador|sponsor)-cards/s.test(html);

/**
 * Gives the place that the address names its id, and opens it if it is a question. While the page is still loading,
 * the browser then scrolls there and moves the keyboard's starting point, as it does for any anchor.
 */
export function markLinkedPlace(): HTMLElement | undefined {
  const [, kind, number] = /^#(question|member|ambassador|sponsor):(\d+)$/.exec(location.hash) ?? [];
  if (!kind) return undefined;
  const place = document.querySelectorAll<HTMLElement>(PLACES[kind as keyof typeof PLACES])[
    Number(number) - 1
  ];
  if (!place) return undefined;
  place.id = location.hash.slice(1);
  // This is not in a style sheet, which a site without a search would load too.
  Object.assign(place.style, { outline: "2px solid var(--brand)", outlineOffset: "3px" });
  for (let open = place.closest("details"); open; open = open.parentElement?.closest("details") ?? null)
    open.open = true;
  return place;
}
