import { onRenderBody } from "gatsby-plugin-image/gatsby-ssr";
import { createElement, type ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { getHtmlAttributes, useLayoutData } from "../components/layout/layout-data";
import { wrapPage } from "../components/layout/wrap-page";
import type { Content } from "../content/content";
import { translateContent } from "../content/translations/translate";
import { FixedClock } from "../hooks/use-clock";
import { escapeXml } from "../lib/text/strings";
import { PHOTOS_PATH } from "../lib/media/photo-files";
import { StaticQueries } from "./gatsby";
import { createMemorySource, type Surroundings } from "./memory-source";
import { runQuery } from "./run-query";
import { loadTemplate } from "./templates";

export interface PageRequest extends Surroundings {
  content: Content;
  /** An address of the site map, or one in another language such as "/es/faq/". With "#day2" after it, a schedule shows that day. */
  path: string;
}

/** Thrown through React by a component whose static query has not been run yet. */
class QueryNeeded extends Error {}

const PHOTO_ADDRESS = new RegExp(`${PHOTOS_PATH}/([\\w-]+)\\.svg`, "g");

function getImageStyles(): ReactElement[] {
  let elements: ReactElement[] = [];
  onRenderBody({ setHeadComponents: (given) => (elements = given) });
  return elements.filter(({ type }) => type !== "script");
}

function Document({
  head,
  day,
  children,
}: {
  head: ReactElement;
  day: number;
  children: ReactElement;
}): ReactElement {
  return (
    // The two marks are those that the scripts of src/inline would have set.
    // eslint-disable-next-line jsx-a11y/html-has-lang -- It is among the attributes.
    <html {...getHtmlAttributes(useLayoutData())} data-js="" data-day={day}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {head}
        {getImageStyles()}
      </head>
      <body>{children}</body>
    </html>
  );
}

/**
 * A page as a whole HTML document, from its own template and query, with no build. Drafts have pages too. The document
 * is meant for a frame that runs no script. Undefined where the site has no page at that address.
 */
export async function renderPage({
  content,
  path,
  ...surroundings
}: PageRequest): Promise<string | undefined> {
  const [pathname = "", hash = ""] = path.split("#");
  const { code, base = "" } = content.languages.find((each) => pathname.startsWith(`${each.base}/`)) ?? {};
  const { routes } = translateContent(content, code).siteMap;
  const route = routes.find((each) => base + each.path === pathname);
  const template = route && (await loadTemplate(route));
  if (!route || !template) return undefined;

  const addresses = new Map<string, string>();
  const source = createMemorySource(content, surroundings, addresses, code);
  const pageContext = route.context ?? {};
  const data = template.query && (await runQuery(String(template.query), pageContext, source));
  const props = { data, pageContext, location: { pathname } };
  const results = new Map<string, unknown>();
  function getQueryResult(query: string): unknown {
    if (!results.has(query)) throw new QueryNeeded(query);
    return results.get(query);
  }
  const head = (
    <>
      {createElement(template.Head, props as never)}
      <style dangerouslySetInnerHTML={{ __html: surroundings.assets.styles }} />
    </>
  );
  const page = (
    <StaticQueries.Provider value={getQueryResult}>
      <FixedClock.Provider value={surroundings.now}>
        <Document head={head} day={Number(/^day(\d+)$/.exec(hash)?.[1] ?? 1) - 1}>
          {wrapPage({ element: createElement(template.default, props as never), props })}
        </Document>
      </FixedClock.Provider>
    </StaticQueries.Provider>
  );

  for (;;) {
    try {
      const html = `<!DOCTYPE html>${renderToStaticMarkup(page)}`;
      return html.replace(PHOTO_ADDRESS, (typed, name: string) => escapeXml(addresses.get(name) ?? typed));
    } catch (error) {
      if (!(error instanceof QueryNeeded)) throw error;
      results.set(error.message, await runQuery(error.message, {}, source));
    }
  }
}
