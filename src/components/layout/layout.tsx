import type { ReactElement, ReactNode } from "react";
import { useHydratedMark } from "../../hooks/use-browser-value";
import { PreviewZoneContext } from "../../hooks/use-clock";
import { Footer } from "./footer";
import { useLayoutData } from "./layout-data";
import { NavBar } from "./nav-bar";

interface Props {
  pathname: string;
  children: ReactNode;
}

/** A component of its own, so that the mark does not render the bar and the footer again. */
function HydratedMark(): null {
  useHydratedMark();
  return null;
}

export function Layout({ pathname, children }: Props): ReactElement {
  const { build, edition } = useLayoutData();
  if (process.env.NODE_ENV === "development" && build.problems) {
    return (
      <main className="min-h-svh p-6 sm:p-16">
        <h1 className="text-heading">The content needs mending</h1>
        <pre className="card my-6 p-6 text-sm whitespace-pre-wrap">{build.problems}</pre>
        <p>Save the file, and the page comes back.</p>
        <HydratedMark />
      </main>
    );
  }
  return (
    <PreviewZoneContext.Provider value={build.previewClock ? edition.zone : undefined}>
      <div className="flex min-h-svh flex-col print:block">
        <NavBar pathname={pathname} />
        <main id="main" tabIndex={-1} className="grow">
          {children}
        </main>
        <Footer />
        <HydratedMark />
      </div>
    </PreviewZoneContext.Provider>
  );
}
