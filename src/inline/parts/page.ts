/** The data attributes of <html>. The inline scripts set them, and the CSS uses them. */
export const marks = document.documentElement.dataset;

/**
 * Returns the `facts` prop of this script's <InlineScript>. Call it at the top level, because it reads
 * `document.currentScript`.
 */
export const readScriptFacts = <T>(): T => JSON.parse(document.currentScript?.dataset.facts ?? "null") as T;

export { getVisitorTime as visitorNow } from "../../lib/time/period";
