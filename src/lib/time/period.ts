/** The visitor's time, or the one that `?now=` previews (see src/lib/preview-clock.ts). */
export const getVisitorTime = (): number =>
  Date.now() + Number(document.documentElement.dataset.clockShift ?? 0);

/** Milliseconds since the epoch. An end that is absent is open. */
export interface Period {
  from?: number | null;
  until?: number | null;
}

export const isDuring = ({ from, until }: Period, now: number): boolean =>
  (from ?? -Infinity) <= now && now < (until ?? Infinity);

/** The ends of every period that <During> has marked in some HTML. */
export function listBoundaries(html: string): number[] {
  const moments = [...html.matchAll(/ data-(?:from|until)="(-?\d+)"/g)].map(([, moment]) => Number(moment));
  return [...new Set(moments)];
}

/** A style sheet that hides what <During> has marked for another time than `now`. */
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
