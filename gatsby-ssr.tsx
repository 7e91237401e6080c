import font from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2";
import { type GatsbySSR, withPrefix } from "gatsby";
import { wrapPage } from "./src/components/layout/wrap-page";

/** src/inline/first-paint.ts, bundled by src/node/webpack.ts. */
declare const FIRST_PAINT_SCRIPT: string;

export const wrapPageElement: GatsbySSR["wrapPageElement"] = wrapPage;

export const onRenderBody: GatsbySSR["onRenderBody"] = ({
  setHtmlAttributes,
  setHeadComponents,
  setPreBodyComponents,
}) => {
  setHtmlAttributes({ lang: "en" });
  setHeadComponents([
    <link key="font" rel="preload" as="font" type="font/woff2" href={font} crossOrigin="anonymous" />,
    <link key="icon" rel="icon" href={withPrefix("/favicon.ico")} sizes="32x32" />,
    <link key="large-icon" rel="icon" href={withPrefix("/icon-192.png")} sizes="192x192" type="image/png" />,
    <link key="touch-icon" rel="apple-touch-icon" href={withPrefix("/apple-touch-icon.png")} />,
  ]);
  setPreBodyComponents([
    <script key="first-paint" dangerouslySetInnerHTML={{ __html: FIRST_PAINT_SCRIPT }} />,
  ]);
};
