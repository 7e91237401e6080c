import { useLocation } from "@reach/router";
import { type GatsbySSR, type RenderBodyArgs, withPrefix } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { getHtmlAttributes } from "./src/components/layout/layout-data";
import { OwnLayout } from "./src/components/layout/own-layout";
import { wrapPage } from "./src/components/layout/wrap-page";
import type { StylePart } from "./src/node/webpack/compile-styles";
import {
  isScriptRequest,
  renderAnalyticsLoader,
  renderPlaceFinder,
  renderLanguagesScript,
  renderNoScriptStyles,
  renderFirstPaintScripts,
  getInlineCode,
  removeGatsbyScripts,
  renderRequestedScripts,
  renderScriptLoader,
} from "./src/ssr/inline-scripts";
import { renderAlternateLinks } from "./src/ssr/alternate-links";
import { PageRecorder, getPageRecord, takeRecord } from "./src/ssr/page-record";
import { findEmbeds, findScripts, buildSecurityPolicy } from "./src/ssr/security-policy";
import font from "./src/styles/figtree.woff2";

/** From src/node/webpack/config.ts. */
declare const MATHS_STYLES: string;
declare const STYLE_PARTS: StylePart[];

/** Returns the sheets of src/styles/parts whose classes are in `html`, or all of them if there is no page to look at. */
function selectStyleParts(html: string | undefined): string {
  const used = new Set(
    [...(html ?? "").matchAll(/ class="([^"]*)"/g)].flatMap(([, names = ""]) => names.split(" ")),
  );
  const parts = STYLE_PARTS.filter(({ classes }) => !html || classes.some((name) => used.has(name)));
  return parts.map(({ css }) => css).join("");
}

export const wrapPageElement: GatsbySSR["wrapPageElement"] = wrapPage;

function HeadRoot({ children }: { children: ReactNode }): ReactElement {
  return <OwnLayout pathname={useLocation().pathname}>{children}</OwnLayout>;
}

// Gatsby also calls this for a page's Head, with no pathname.
export const wrapRootElement: GatsbySSR["wrapRootElement"] = ({ element, pathname }) =>
  pathname ? (
    <OwnLayout pathname={withPrefix(pathname)}>
      <PageRecorder pathname={pathname}>{element}</PageRecorder>
    </OwnLayout>
  ) : (
    <HeadRoot>{element}</HeadRoot>
  );

export function onRenderBody(args: RenderBodyArgs & { bodyHtml?: string }): void {
  const { pathname, bodyHtml, loadPageDataSync, setHtmlAttributes, setHeadComponents } = args;
  const record = getPageRecord(pathname);
  if (record.layout) {
    if (!bodyHtml) throw new Error("Gatsby no longer passes bodyHtml to onRenderBody.");
    Object.assign(record, { bodyHtml, page: loadPageDataSync(pathname) });
    setHtmlAttributes(getHtmlAttributes(record.layout));
  }
  // A formula may be only in the page's data, to be shown later. `develop` renders no page here, so it cannot tell.
  if (!record.layout || (record.bodyHtml + JSON.stringify(record.page)).includes("<math"))
    setHeadComponents([<style key="maths" dangerouslySetInnerHTML={{ __html: MATHS_STYLES }} />]);
  const parts = selectStyleParts(record.layout && record.bodyHtml);
  if (parts) setHeadComponents([<style key="parts" dangerouslySetInnerHTML={{ __html: parts }} />]);
  setHeadComponents([
    <link key="font" rel="preload" as="font" type="font/woff2" href={font} crossOrigin="anonymous" />,
    <link key="icon" rel="icon" href={withPrefix("/favicon.ico")} sizes="32x32" />,
    <link key="large-icon" rel="icon" href={withPrefix("/icon-192.png")} sizes="192x192" type="image/png" />,
    <link key="touch-icon" rel="apple-touch-icon" href={withPrefix("/apple-touch-icon.png")} />,
  ]);
}

/** Gives a page its inline scripts, the loader in place of Gatsby's script tags, and its security policy. */
export const onPreRenderHTML: GatsbySSR["onPreRenderHTML"] = (html) => {
  const record = takeRecord(html.pathname);
  const asked = html.getHeadComponents();
  const preBody = [
    ...renderFirstPaintScripts(record),
    ...renderRequestedScripts(asked, "before-body"),
    ...html.getPreBodyComponents(),
  ];
  html.replacePreBodyComponents(preBody);
  if (process.env.NODE_ENV === "development") return;

  const head = [
    ...asked.filter((element) => !isScriptRequest(element)),
    ...renderAlternateLinks(record, asked),
    renderNoScriptStyles(record),
  ];
  const postBody = [
    renderLanguagesScript(record),
    ...renderRequestedScripts(asked, "after-body"),
    renderPlaceFinder(record),
    renderAnalyticsLoader(record),
    ...removeGatsbyScripts(html.getPostBodyComponents()),
  ];
  const markup = renderToStaticMarkup(<>{[head, preBody, postBody]}</>) + record.bodyHtml;
  const analytics = record.layout?.settings.analytics;
  const policy = buildSecurityPolicy(
    [
      ...findScripts(markup),
      ...record.scripts,
      { code: getInlineCode("load-scripts") },
      { src: analytics?.script },
    ],
    findEmbeds(record.bodyHtml),
    analytics?.hosts,
  );
  html.replaceHeadComponents([
    <meta key="policy" httpEquiv="Content-Security-Policy" content={policy} />,
    ...head,
  ]);
  html.replacePostBodyComponents([...postBody, ...renderScriptLoader(record, head, policy)]);
};
