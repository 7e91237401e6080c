// Components for `gatsby develop` only. Their texts are for editors, so they are in English and not in words.json.
import { type ReactElement, useEffect, useLayoutEffect } from "react";
import { markLinkedPlace } from "../../lib/search/places";
import { getHtmlAttributes, useLayoutData } from "./layout-data";

export function ContentProblems({ problems }: { problems: string }): ReactElement {
  return (
    <main dir="ltr" className="min-h-svh p-6 sm:p-16">
      <h1 className="text-heading">The content has errors</h1>
      <pre className="card my-6 p-6 text-sm whitespace-pre-wrap">{problems}</pre>
      <p>Save the file, and the page comes back.</p>
    </main>
  );
}

/** `develop` builds no HTML, so this does what gatsby-ssr.tsx does for a built page. */
export function DevelopSetup(): null {
  const layout = useLayoutData();
  const { zone } = layout.current;
  useEffect(() => {
    for (const [name, value] of Object.entries(getHtmlAttributes(layout))) {
      if (value === undefined) document.documentElement.removeAttribute(name);
      else document.documentElement.setAttribute(name, value);
    }
  }, [layout]);
  useEffect(() => void markLinkedPlace()?.scrollIntoView(), []);
  // This is a layout effect so that `?now=` is applied before any component reads the clock.
  useLayoutEffect(() => {
    if (process.env.NODE_ENV === "development") {
      const preview =
        // eslint-disable-next-line @typescript-eslint/no-require-imports -- An import would put the code for zones in every build.
        require("../../lib/time/preview-clock") as typeof import("../../lib/time/preview-clock");
      preview.startPreviewClock(zone);
    }
  }, [zone]);
  return null;
}
