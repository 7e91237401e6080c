// Adds Gatsby's scripts once the first screen is loaded and painted, so that on a slow link they take nothing from
// its text and pictures. What they would go on to fetch, one round trip after another, is fetched alongside.
const { loader = "", preload = "" } = document.currentScript?.dataset ?? {};

function addScripts(): void {
  for (const src of loader.split(" "))
    document.head.append(Object.assign(document.createElement("script"), { src }));
  for (const file of preload.split(" ")) {
    const kind = file.endsWith(".js") ? { as: "script" } : { as: "fetch", crossOrigin: "anonymous" };
    // Gatsby asks for a page's data with the page's own query.
    const href = file.endsWith("/page-data.json") ? file + location.search : file;
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload", href }, kind));
  }
}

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

async function firstScreenPainted(): Promise<void> {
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

// A tab in the background never paints, and a visitor who scrolls or types has no need to wait for the pictures.
void nextEvent("load")
  .then(
    () =>
      document.hidden ||
      Promise.race([firstScreenPainted(), ...["visibilitychange", "scroll", "keydown"].map(nextEvent)]),
  )
  .then(addScripts);

export {};
