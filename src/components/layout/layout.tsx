import type { ReactElement, ReactNode } from "react";
import { useHydratedMark } from "../../hooks/use-browser-value";
import { ContentProblems, DevelopSetup } from "./develop";
import { Footer } from "./footer";
import { useLayoutData } from "./layout-data";
import { NavBar } from "./nav-bar";
import { useWords } from "./use-words";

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
      <main id="main" tabIndex={-1} data-photo-failed={t("photo.failed")} className="grow">
        {children}
      </main>
      <Footer />
      {process.env.NODE_ENV === "development" && <DevelopSetup />}
      <HydratedMark />
    </div>
  );
}
