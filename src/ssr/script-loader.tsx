import { withPrefix } from "gatsby";
import { isValidElement, type ReactElement, type ReactNode } from "react";
import { htmlAttributes } from "../components/layout/layout-data";
import { INLINED_DATA_ID, type InlinedData } from "../lib/inlined-data";
import { inlineScript } from "./inline-scripts";
import type { PageRecord } from "./page-record";
import { sha256 } from "./security-policy";
import { inlinedText } from "./template-needs";

/** The files of the app and of each template, from src/node/page-scripts.ts. */
declare const BUNDLES: Record<string, string[]>;

/** Takes out the two elements by which Gatsby would load its scripts at once. */
export function withoutGatsbyScripts(postBody: ReactNode[]): ReactNode[] {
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

const digest = (value: unknown): string => sha256(JSON.stringify(value)).slice(0, 12);

/**
 * The page's data, and the script that loads Gatsby's. A page with `data-without-react` on any element gets neither
 * data nor React. The first half of its version covers all that only a reload can change.
 */
export function scriptLoader(record: PageRecord, policy: string): ReactElement[] {
  const { page, layout, staticQueries, bodyHtml } = record;
  const template = page && BUNDLES[page.componentChunkName];
  if (!template || !BUNDLES.app) throw new Error("webpack.stats.json does not list this page's scripts.");
  const files = [...new Set([...BUNDLES.app, ...template])];
  const data: InlinedData = { page, staticQueries };
  const json = inlinedText(data, record).replaceAll("<", "\\u003c");
  const withReact = !/<[^>]* data-without-react=/.test(bodyHtml);
  const answersOtherAddresses = page.matchPath || /^\/404(\/|\.html)$/.test(page.path);

  const loader = inlineScript("load-scripts", {
    "data-loader": files
      .filter((file) => withReact && file.endsWith(".js"))
      .map((file) => withPrefix(`/${file}`))
      .join(" "),
    "data-preload": withPrefix("/page-data/app-data.json"),
    "data-path": answersOtherAddresses ? undefined : encodeURI(withPrefix(page.path)),
    "data-version": `${digest([files, policy, layout && htmlAttributes(layout)])}.${digest(json)}`,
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
