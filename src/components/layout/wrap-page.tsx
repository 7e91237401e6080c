import type { ReactElement, ReactNode } from "react";
import { ErrorBoundary } from "./error-boundary";
import { PageYearContext, useLayoutData } from "./layout-data";
import { useHydratedMark } from "../../hooks/use-browser-value";
import { ContentProblems, DevelopSetup } from "./develop";
import { Footer } from "./footer";
import { NavBar } from "./nav-bar";
import { useWords } from "./use-words";
import { withPrefix } from "gatsby";

/**
 * Inlines the theme's colours, corners and fonts, and then the congress's own styles. src/content/styles.ts has made
 * those safe to insert.
 */
function LookStyles(): ReactElement {
  const { look, settings, edition } = useLayoutData();
  const sheets = [look.css, settings.styles, edition.styles].map((css) =>
    css?.replaceAll("url(/", `url(${withPrefix("/")}`),
  );
  // Each has its own element, so that a missing brace in one cannot spoil the next.
  return (
    <>{sheets.map((css, index) => css && <style key={index} dangerouslySetInnerHTML={{ __html: css }} />)}</>
  );
}

interface Props {
  pathname: string;
  children: ReactNode;
}

/** This is a separate component so that hydration re-renders only it, and not the whole layout. */
function HydratedMark(): null {
  useHydratedMark();
  return null;
}

function Layout({ pathname, children }: Props): ReactElement {
  const t = useWords();
  const { build } = useLayoutData();
  if (process.env.NODE_ENV === "development" && build.problems) {
    return (
      <>
        <ContentProblems problems={build.problems} />
        <HydratedMark />
      </>
    );
  }
  return (
    <div className="flex min-h-svh flex-col print:block">
      <NavBar pathname={pathname} />
      <main
        id="main"
        data-section="page"
        tabIndex={-1}
        data-photo-failed={t("photo.failed")}
        className="grow"
      >
        {children}
      </main>
      <Footer />
      {process.env.NODE_ENV === "development" && <DevelopSetup />}
      <HydratedMark />
    </div>
  );
}

interface Page {
  element: ReactElement;
  props: { pageContext?: { year?: number }; location: { pathname: string } };
}

/**
 * Wraps every page in the layout. The inner error boundary keeps the navigation and footer when a page fails, and
 * the outer one catches errors in the layout itself.
 */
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
