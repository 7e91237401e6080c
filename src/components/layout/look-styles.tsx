import { withPrefix } from "gatsby";
import type { ReactElement } from "react";
import { useLayoutData } from "./layout-data";

/** The colours, corners and fonts of the page's edition. The style sheet holds no text of an editor's. */
export function LookStyles(): ReactElement {
  const css = useLayoutData().look.css.replaceAll("url(/", `url(${withPrefix("/")}`);
  return <style dangerouslySetInnerHTML={{ __html: css }} />;
}
