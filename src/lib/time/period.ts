/** Returns the current time, or the one that `?now=` previews (see preview-clock.ts). */
export const getVisitorTime = (): number =>
  Date.now() + Number(document.documentElement.dataset.clockShift ?? 0);

/** A span of time in milliseconds since the epoch. A missing `from` or `until` means no limit on that side. */
export interface Period {
  from?: number | null;
  until?: number | null;
}

export const isDuring = ({ from, until }: Period, now: number): boolean =>
  (from ?? -Infinity) <= now && now < (until ?? Infinity);

/** Lists the `from` and `until` times of every <During> in some HTML. */
export function listBoundaries(html: string): number[] {
  const moments = [...html.matchAll(/ data-(?:from|until)="(-?\d+)"/g)].map(([, moment]) => Number(moment));
  return [...new Set(moments)];
}

/** Returns CSS that hides each <During> whose period does not include `now`. */
export function hideOutsidePeriods(
  moments: readonly number[],
  now: number,
  { exceptEarly = false } = {},
): string {
  const selectors = moments.map((moment) =>
    now < moment
      ? `[data-from="${moment}"]${exceptEarly ? ":not([data-early])" : ""}`
      : `[data-until="${moment}"]`,
  );
  return selectors.length > 0 ? `${selectors.join()}{display:none!important}` : "";
}
