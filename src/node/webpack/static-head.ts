/**
 * Stands in for the part of Gatsby that renders a page's Head again in the browser. Every page is a document of its
 * own, so its head is already right.
 */
export const headHandlerForBrowser = (): void => undefined;
