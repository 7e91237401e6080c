import { withPrefix } from "gatsby";
import { isValidElement, type ReactElement, type ReactNode } from "react";
import { WITHOUT_REACT_META } from "../components/layout/without-react";
import { INLINED_DATA_ID, type InlinedData } from "../lib/browser/inlined-data";
import { inlineScript } from "./inline-scripts";
import type { PageRecord } from "./page-record";
import { sha256 } from "./security-policy";

/** The files of the app and of each template, from src/node/webpack/page-scripts.ts. */
declare const BUNDLES: Record<string, string[]>;

/** Takes out the two elements by which Gatsby would load its scripts at once. */
export function removeGatsbyScripts(postBody: ReactNode[]): ReactNode[] {
  const others = postBody.filter((element) => {
    const { id, sliceId } = isValidElement<Record<string, unknown>>(element)
      ? element.props
      : { id: "", sliceId: "" };
    return id !== "gatsby-script-loader" && sliceId !== "_gatsby-scripts";
  });
  if (others.length !== postBody.length - 2)
    throw new Error("Gatsby's script tags are not where src/ssr/script-loader.tsx expects them.");
  return others;
}

/** The page's data, and the script that loads Gatsby's and watches for a new build. */
export function scriptLoader(
  { page, staticQueries }: PageRecord,
  head: ReactNode[],
  policy: string,
): ReactElement[] {
  const template = page && BUNDLES[page.componentChunkName];
  if (!template || !BUNDLES.app) throw new Error("webpack.stats.json does not list this page's scripts.");
  const files = [...new Set([...BUNDLES.app, ...template])];
  const data: InlinedData = { page, staticQueries };
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const withReact = !head.some(
    (element) => isValidElement<{ name?: string }>(element) && element.props.name === WITHOUT_REACT_META,
  );
  const answersOtherAddresses = page.matchPath || /^\/404(\/|\.html)$/.test(page.path);

  const loader = inlineScript("load-scripts", {
    "data-loader": files
      .filter((file) => withReact && file.endsWith(".js"))
      .map((file) => withPrefix(`/${file}`))
      .join(" "),
    "data-preload": withPrefix("/page-data/app-data.json"),
    "data-path": answersOtherAddresses ? undefined : encodeURI(withPrefix(page.path)),
    "data-version": sha256([...files, policy, json].join()).slice(0, 12),
  });
  if (!withReact) return [loader];
  return [
    <script
      key="data"
      id={INLINED_DATA_ID}
      type="application/json"
      dangerouslySetInnerHTML={{ __html: json }}
    />,
    loader,
  ];
}
