/** The marks on <html>, which the styles follow. */
export const marks = document.documentElement.dataset;

/** The `facts` that the page gave this script. Call it while the script first runs. */
export const readScriptFacts = <T>(): T => JSON.parse(document.currentScript?.dataset.facts ?? "null") as T;

export { getVisitorTime as visitorNow } from "../../lib/time/period";
