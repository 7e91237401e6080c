/** The wait ends after this long, even if a picture is still loading. */
const LONGEST_WAIT_MS = 3000;

const waitForEvent = (type: string): Promise<unknown> =>
  new Promise((resolve) => addEventListener(type, resolve));

const waitForFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

function waitForFirstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
    }).observe({ type: "paint", buffered: true });
  });
}

async function waitForLoadAndPaint(): Promise<void> {
  await waitForEvent("load");
  // A tab in the background never paints.
  if (document.hidden) return;
  if ("PerformancePaintTiming" in window) await waitForFirstPaint();
  // `load` does not wait for a lazy picture, even one that is on the screen.
  const onScreen = [...document.images].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  await Promise.allSettled(onScreen.map((image) => image.decode()));
  await waitForFrame();
  await waitForFrame();
}

/** Resolves once the first screen is painted with its pictures, or sooner if the visitor starts to use the page. */
export function waitForFirstScreen(): Promise<unknown> {
  return Promise.race([
    waitForLoadAndPaint(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
    ...["scroll", "keydown", "pointerdown"].map(waitForEvent),
  ]);
}
