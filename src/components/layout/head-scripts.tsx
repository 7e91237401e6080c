import type { ReactElement } from "react";

export const WITHOUT_REACT_META = "without-react";

/**
 * Put this in the Head of a page that needs no event handlers, state or effects. Visitors then download neither
 * React nor the page's data.
 */
export const WithoutReact = (): ReactElement => <meta name={WITHOUT_REACT_META} content="" />;

export const INLINE_SCRIPT_META = "inline-script";

interface Props {
  /** The name of a file in src/inline. */
  name: string;
  /** Data for the script, which reads it with `readScriptFacts`. */
  facts?: unknown;
  /** Runs the script at the end of <body>. By default it runs before the first paint. */
  afterBody?: boolean;
}

/** In a page's Head, asks gatsby-ssr.tsx for a script that runs before React. `develop` does not run it. */
export function InlineScript({ name, facts, afterBody }: Props): ReactElement | null {
  if (typeof window !== "undefined") return null;
  return (
    <meta
      name={INLINE_SCRIPT_META}
      content={name}
      data-facts={JSON.stringify(facts)}
      data-place={afterBody ? "after-body" : "before-body"}
    />
  );
}
