import type { GatsbyBrowser } from "gatsby";
import { type ReactNode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { wrapPage } from "./src/components/layout/wrap-page";
import "./src/styles/index.css";

const marks = (): DOMStringMap => document.documentElement.dataset;

export const wrapPageElement: GatsbyBrowser["wrapPageElement"] = wrapPage;

// Fetching every page that is linked would spend a slow link, and a data plan, on pages never opened.
export const disableCorePrefetching: GatsbyBrowser["disableCorePrefetching"] = () => true;

// As a transition, hydration yields to taps and keys on a slow phone. `develop` has no HTML to hydrate.
export const replaceHydrateFunction = (): ((page: ReactNode, container: Element) => void) | undefined =>
  process.env.NODE_ENV === "production"
    ? (page, container): void => startTransition(() => void hydrateRoot(container, page))
    : undefined;

export const shouldUpdateScroll: GatsbyBrowser["shouldUpdateScroll"] = ({
  prevRouterProps,
  routerProps,
  getSavedScrollPosition,
}) => {
  // On the first page and within a page the browser has already scrolled, and the visitor may have moved on since.
  if (!prevRouterProps) return false;
  const { pathname, action } = routerProps.location as { pathname: string; action?: string };
  if (action === "PUSH") return true;
  // Back returns to the place that was left, where Gatsby would prefer the address's anchor.
  if (pathname !== prevRouterProps.location.pathname)
    scrollTo(...(getSavedScrollPosition(routerProps.location) as [number, number]));
  return false;
};

export const onRouteUpdateDelayed: GatsbyBrowser["onRouteUpdateDelayed"] = () => {
  marks().loading = "";
};

export const onRouteUpdate: GatsbyBrowser["onRouteUpdate"] = () => {
  delete marks().loading;
};
