// Replaces the package gatsby-script while HTML is built (see src/node/webpack/config.ts). Gatsby's <Script> leaves
// nothing in the HTML, so this records each one for the page's Content Security Policy.
import { Script as GatsbyScript, type ScriptProps } from "gatsby-script";
import { createContext, type ReactElement, useContext } from "react";
import type { ScriptSource } from "./security-policy";

export * from "gatsby-script";

export const ScriptListContext = createContext<ScriptSource[]>([]);

export function Script(props: ScriptProps): ReactElement {
  const code = props.dangerouslySetInnerHTML?.__html ?? props.children;
  useContext(ScriptListContext).push({ src: props.src, code: code && String(code) });
  return <GatsbyScript {...props} />;
}
