/** The visitor's time, or the one that `?now=` previews (see src/lib/preview-clock.ts). */
export const visitorNow = (): number => Date.now() + Number(document.documentElement.dataset.clockShift ?? 0);
