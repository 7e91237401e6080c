import { PassThrough } from "stream";
import type { GatsbySSR } from "gatsby";
import { renderToPipeableStream } from "react-dom/server";

/**
 * Renders as Gatsby does, less one fault. React 18 pads its buffer with null bytes where a letter of several bytes
 * does not fit, and in an attribute a browser reads each as "\uFFFD".
 */
export const replaceRenderer: GatsbySSR["replaceRenderer"] = async ({
  bodyComponent,
  replaceBodyHTMLString,
}) => {
  const output = new PassThrough({ encoding: "utf8" });
  const { pipe } = renderToPipeableStream(bodyComponent, {
    onAllReady: () => void pipe(output),
    onError: (error) => void output.destroy(error as Error),
  });
  let html = "";
  for await (const text of output) html += text;
  replaceBodyHTMLString(html.replaceAll("\0", ""));
};
