import type { ReactElement } from "react";
import { ErrorBoundary } from "./error-boundary";
import type { LayoutData } from "./layout-data";
import { Layout } from "./layout";
import { ThemeColours } from "./theme-colours";

interface Page {
  element: ReactElement;
  props: { data: object; location: { pathname: string } };
}

/** A failing page keeps the bar and the footer; the outer boundary is for when those fail too. */
export function wrapPage({ element, props: { data, location } }: Page): ReactElement {
  const { pathname } = location;
  return (
    <>
      <ThemeColours theme={(data as Partial<LayoutData> | undefined)?.settings?.theme} />
      <ErrorBoundary pathname={pathname} standsAlone>
        <Layout frame={data as LayoutData} pathname={pathname}>
          <ErrorBoundary pathname={pathname}>{element}</ErrorBoundary>
        </Layout>
      </ErrorBoundary>
    </>
  );
}
