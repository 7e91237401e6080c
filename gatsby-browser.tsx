// Every link loads a document, and the browser alone keeps the history, the scroll position and the focus. This file
// keeps Gatsby's client-side router out of all three.
import { ServerLocation } from "@reach/router";
import { type GatsbyBrowser, StaticQueryContext } from "gatsby";
import { type ReactNode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { OwnLayout } from "./src/components/layout/own-layout";
import { wrapPage } from "./src/components/layout/wrap-page";
import "./src/styles/index.css";

/** The globals of Gatsby's runtime that are used here. src/node/webpack/config.ts watches them. */
interface GatsbyWindow {
  ___navigate(to: string | number, options?: { replace?: boolean }): void;
  ___loader: {
    loadPage(address: string): Promise<{ page?: { webpackCompilationHash: string } } | undefined>;
  };
  ___webpackCompilationHash?: string;
}

/** The address at which Gatsby started. */
const address = location.pathname + location.search;

export const onClientEntry = async (): Promise<void> => {
  const gatsby = window as unknown as GatsbyWindow;
  // Gatsby's own <Link> and navigate() come here.
  gatsby.___navigate = (to, options) =>
    typeof to === "number" ? history.go(to) : location[options?.replace ? "replace" : "assign"](to);
  if (process.env.NODE_ENV !== "production") return;
  // A page names its own scripts and holds its own data, so a cached app-data.json of another build is no reason for
  // Gatsby to reload it.
  gatsby.___webpackCompilationHash = (await gatsby.___loader.loadPage(address))?.page?.webpackCompilationHash;
};

/** Static queries get the results that stand in the page's HTML. Only `develop` fetches them. */
export const wrapRootElement: GatsbyBrowser["wrapRootElement"] = ({ element }) =>
  process.env.NODE_ENV === "development" ? (
    <OwnLayout pathname={location.pathname}>{element}</OwnLayout>
  ) : window.inlinedData ? (
    <StaticQueryContext.Provider value={window.inlinedData.staticQueries}>
      {element}
    </StaticQueryContext.Provider>
  ) : (
    element
  );

export const wrapPageElement: GatsbyBrowser["wrapPageElement"] = wrapPage;

export const disableCorePrefetching: GatsbyBrowser["disableCorePrefetching"] = () => true;

export const shouldUpdateScroll: GatsbyBrowser["shouldUpdateScroll"] = () => false;

function hydrate(page: ReactNode, container: Element): void {
  // With a fixed location, the router hears nothing of Back and Forward within the page.
  const root = <ServerLocation url={address}>{page}</ServerLocation>;
  // As a transition, hydration yields to taps and keys on a slow phone.
  startTransition(() => void hydrateRoot(container, root));
}

// `develop` has no HTML to hydrate.
export const replaceHydrateFunction = (): typeof hydrate | undefined =>
  process.env.NODE_ENV === "production" ? hydrate : undefined;
