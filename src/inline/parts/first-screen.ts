/** A picture that hangs must not keep the page from coming alive. */
const LONGEST_WAIT_MS = 3000;

const nextEvent = (type: string): Promise<unknown> =>
  new Promise((resolve) => addEventListener(type, resolve));

const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver((entries) => {
      if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
    }).observe({ type: "paint", buffered: true });
  });
}

async function loadedAndPainted(): Promise<void> {
  await nextEvent("load");
  // A tab in the background never paints.
  if (document.hidden) return;
  if ("PerformancePaintTiming" in window) await firstPaint();
  // `load` does not wait for a lazy picture, even one that is on the screen.
  const onScreen = [...document.images].filter((image) => {
    const { top, bottom } = image.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  await Promise.allSettled(onScreen.map((image) => image.decode()));
  await nextFrame();
  await nextFrame();
}

/** Ends once the first screen is painted with its pictures, or sooner for a visitor who starts to use the page. */
export function firstScreenShown(): Promise<unknown> {
  return Promise.race([
    loadedAndPainted(),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
    ...["scroll", "keydown", "pointerdown"].map(nextEvent),
  ]);
}
