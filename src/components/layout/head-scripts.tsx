import type { ReactElement } from "react";

export const WITHOUT_REACT_META = "without-react";

/** In the Head of a page that is only read. Its visitors then get neither React nor the page's data. */
export const WithoutReact = (): ReactElement => <meta name={WITHOUT_REACT_META} content="" />;

export const INLINE_SCRIPT_META = "inline-script";

interface Props {
  /** The name of a file in src/inline. */
  name: string;
  /** What the script gets from `factsOfScript`. */
  facts?: unknown;
  /** Run it once the body is there, and not before the first paint. */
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
