import { isValidElement, type ReactElement, type ReactNode } from "react";
import { INLINE_SCRIPT_META, WITHOUT_REACT_META } from "../components/layout/head-scripts";
import { hideOutsidePeriods, listBoundaries } from "../lib/time/period";
import type { PageRecord } from "./page-record";
import { withPrefix } from "gatsby";
import { INLINED_DATA_ID, type InlinedData } from "../lib/browser/inlined-data";
import { hasPlaces } from "../lib/search/places";
import { sha256 } from "./security-policy";

/** The files of the app and of each template, from src/node/webpack/config.ts. */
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
    throw new Error("Gatsby's script tags are not where src/ssr/inline-scripts.tsx expects them.");
  return others;
}

/** The page's data, and the script that loads Gatsby's and watches for a new build. */
export function renderScriptLoader(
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

  const loader = renderInlineScript("load-scripts", {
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

/** The files of src/inline by name, bundled by src/node/webpack/config.ts. */
declare const INLINE_SCRIPTS: Record<string, string>;

export function getInlineCode(name: string): string {
  const code = INLINE_SCRIPTS[name];
  if (!code) throw new Error(`There is no src/inline/${name}.ts.`);
  return code;
}

function renderInlineScript(name: string, attributes: Record<string, string | undefined>): ReactElement {
  return <script key={name} {...attributes} dangerouslySetInnerHTML={{ __html: getInlineCode(name) }} />;
}

type Request = ReactElement<Record<string, string | undefined>>;

/** Whether an element of the head is an <InlineScript>. */
export const isScriptRequest = (element: ReactNode): element is Request =>
  isValidElement<{ name?: string }>(element) && element.props.name === INLINE_SCRIPT_META;

export function renderRequestedScripts(
  head: ReactNode[],
  place: "before-body" | "after-body",
): ReactElement[] {
  return head
    .filter(isScriptRequest)
    .filter(({ props }) => props["data-place"] === place)
    .map(({ props }) => renderInlineScript(props.content ?? "", { "data-facts": props["data-facts"] }));
}

export const renderLanguagesScript = ({ layout }: PageRecord): ReactNode =>
  layout?.languages && renderInlineScript("languages", {});

/** What every page runs before its first paint. */
export function renderFirstPaintScripts({ layout, bodyHtml }: PageRecord): ReactNode[] {
  return [
    layout?.build.previewClock &&
      renderInlineScript("preview-clock", { "data-facts": JSON.stringify(layout.current.zone) }),
    renderInlineScript("first-paint", { "data-facts": JSON.stringify(listBoundaries(bodyHtml)) }),
  ];
}

/** The script that loads the congress's statistics script, if it has one. The editor has no layout, so it gets none. */
export function renderAnalyticsLoader({ layout }: PageRecord): ReactNode {
  const analytics = layout?.settings.analytics;
  return analytics && renderInlineScript("analytics", { "data-facts": JSON.stringify(analytics) });
}

/** The script that finds the card or the question that a search result leads to, on a page that has any. */
export function renderPlaceFinder({ layout, bodyHtml }: PageRecord): ReactNode {
  return layout?.settings.searchLink && hasPlaces(bodyHtml) && renderInlineScript("linked-place", {});
}

/** Returns CSS for visitors without JavaScript, for whom the time of the build decides what <During> shows. */
export function renderNoScriptStyles({ bodyHtml }: PageRecord): ReactNode {
  const rules = hideOutsidePeriods(listBoundaries(bodyHtml), Date.now(), { exceptEarly: true });
  return (
    rules && (
      <noscript key="clock">
        <style dangerouslySetInnerHTML={{ __html: rules }} />
      </noscript>
    )
  );
}
