// Adds Gatsby's scripts once the page has loaded and been painted, so that on a slow link they take nothing from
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

const loaded = new Promise((resolve) => addEventListener("load", resolve));

const painted = new Promise((resolve) => {
  // A tab in the background never paints, and a browser without paint timing never says so.
  if (document.hidden || !("PerformancePaintTiming" in window)) return resolve(undefined);
  document.addEventListener("visibilitychange", resolve);
  new PerformanceObserver((entries) => {
    if (entries.getEntriesByName("first-contentful-paint").length > 0) resolve(undefined);
  }).observe({ type: "paint", buffered: true });
});

void Promise.all([loaded, painted]).then(addScripts);

export {};
