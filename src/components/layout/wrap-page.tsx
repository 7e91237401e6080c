import type { ReactElement } from "react";
import { ErrorBoundary } from "./error-boundary";
import { PageYearContext } from "./layout-data";
import { Layout } from "./layout";
import { LookStyles } from "./look-styles";

interface Page {
  element: ReactElement;
  props: { pageContext?: { year?: number }; location: { pathname: string } };
}

/** A failing page keeps the bar and the footer; the outer boundary is for when those fail too. */
export function wrapPage({ element, props: { pageContext, location } }: Page): ReactElement {
  return (
    <PageYearContext.Provider value={pageContext?.year}>
      <LookStyles />
      <ErrorBoundary standsAlone>
        <Layout pathname={location.pathname}>
          <ErrorBoundary>{element}</ErrorBoundary>
        </Layout>
      </ErrorBoundary>
    </PageYearContext.Provider>
  );
}
