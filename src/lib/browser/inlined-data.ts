/**
 * All the data that a page was built from. It is inlined in the HTML, so a cache can never mix HTML and data from
 * different builds.
 */
export interface InlinedData {
  /** What Gatsby would fetch as page-data.json. */
  page: { path: string; matchPath?: string; result: object };
  staticQueries: object;
}

/** The id of the <script> that holds it. */
export const INLINED_DATA_ID = "page-data";

declare global {
  interface Window {
    inlinedData?: InlinedData;
    /** Gatsby's loader takes this in place of fetching the page's data. */
    pageData?: InlinedData["page"] & { staticQueryHashes: [] };
  }
}
