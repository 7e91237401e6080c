import { SEARCH_PATH, SERVICE_WORKER_PATH, stripTrailingSlash } from "../../lib/addresses/routes";
import { listEditionRoutes } from "./edition";
import { type Forward, listForwards } from "./forwards";
import { listMarkdownRoutes } from "./markdown-pages";
import { listRedirectRoutes } from "./redirects";
import type { Route } from "./route";
import type { SiteView } from "./view";

/** Every address of the site. The build creates its pages from this, and the checker validates links against it. */
export interface SiteMap {
  routes: Route[];
  /**
   * The routes that lost their address to an editor's page or a static file, each paired with the route that has
   * it.
   */
  displaced: [route: Route, by: Route][];
  /** Addresses that no route has, and that lead on to a page. */
  forwards: Forward[];
  /** Where the editor is published, if it is. */
  editorPath?: string;
}

const ALWAYS_THERE = ["/404/", "/404.html", "/robots.txt"];
const EDITOR_PATHS = ["/admin/", "/admin/editor/"];

/** Hosts and file systems differ on whether letter case counts, so addresses must differ in more than that. */
const toKey = (path: string): string => stripTrailingSlash(path).toLowerCase();

export function buildSiteMap(view: SiteView): SiteMap {
  const map: SiteMap = { routes: [], displaced: [], forwards: [] };
  const taken = new Map<string, Route>();

  // The editors' own pages and files are placed first, so they keep their address if a later release adds a route
  // there.
  const markdown = listMarkdownRoutes(view);
  const ownFiles = [...view.staticFiles.keys()].map((file) => ({
    path: `/${file}`.replace(/\/index\.html$/, "/"),
    isShared: true,
  }));
  const wanted: Route[] = [
    ...ownFiles,
    ...markdown.ofSite,
    ...ALWAYS_THERE.map((path) => ({ path, isShared: true })),
    ...markdown.ofEditions,
    ...view.editions.flatMap((edition) => listEditionRoutes(edition, view)),
    ...listRedirectRoutes(view),
    ...(view.site.valid?.offline ? [{ path: SERVICE_WORKER_PATH, isRenamedOnCollision: true }] : []),
    ...(view.site.valid?.search
      ? [{ path: SEARCH_PATH, template: "search", isRenamedOnCollision: true }]
      : []),
  ];
  function place(route: Route): Route | undefined {
    const other = taken.get(toKey(route.path));
    if (!other) {
      map.routes.push(route);
      taken.set(toKey(route.path), route);
      return route;
    }
    const path = route.path.replace(/(\/|\.\w+)$/, "-2$1");
    const moved = route.isRenamedOnCollision
      ? place({ ...route, path, movedFrom: route.movedFrom ?? route.path })
      : undefined;
    map.displaced.push([{ ...route, aliasOf: moved?.path ?? route.aliasOf }, other]);
    return moved;
  }
  for (const route of wanted.toSorted(
    (a, b) => Number(a.isRenamedOnCollision ?? 0) - Number(b.isRenamedOnCollision ?? 0),
  ))
    place(route);

  if (view.site.valid?.editor) {
    map.editorPath = EDITOR_PATHS.find((path) => !taken.has(toKey(path)));
    const [usual = ""] = EDITOR_PATHS;
    const other = taken.get(toKey(usual));
    if (other) map.displaced.push([{ path: usual, aliasOf: map.editorPath }, other]);
    if (map.editorPath) map.routes.push({ path: map.editorPath, isShared: true });
  }

  const used = new Set(map.routes.map(({ path }) => toKey(path)));
  for (const forward of listForwards(view, map.routes)) {
    if (!used.has(toKey(forward.from))) map.forwards.push(forward);
    used.add(toKey(forward.from));
  }
  return map;
}
