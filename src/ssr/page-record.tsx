import { StaticQueryContext } from "gatsby";
import { type ReactElement, type ReactNode, useContext } from "react";
import { type LayoutData, useLayoutData } from "../components/layout/layout-data";
import type { InlinedData } from "../lib/browser/inlined-data";
import { ScriptListContext } from "./gatsby-script";
import type { ScriptSource } from "./security-policy";

/**
 * What is collected about a page while its body is rendered. It stays empty in `develop`, which renders no body on
 * the server.
 */
export interface PageRecord {
  layout?: LayoutData;
  staticQueries: object;
  page?: InlinedData["page"] & { componentChunkName: string };
  bodyHtml: string;
  /** The scripts of Gatsby's <Script> components on the page. */
  scripts: ScriptSource[];
}

// Gatsby renders several pages at once.
const records = new Map<string, PageRecord>();

export function getPageRecord(pathname: string): PageRecord {
  const record = records.get(pathname) ?? { staticQueries: {}, bodyHtml: "", scripts: [] };
  records.set(pathname, record);
  return record;
}

export function takeRecord(pathname: string): PageRecord {
  const record = getPageRecord(pathname);
  records.delete(pathname);
  return record;
}

export function PageRecorder(props: { pathname: string; children: ReactNode }): ReactElement {
  const record = Object.assign(getPageRecord(props.pathname), {
    layout: useLayoutData(),
    staticQueries: useContext(StaticQueryContext),
  });
  return <ScriptListContext.Provider value={record.scripts}>{props.children}</ScriptListContext.Provider>;
}
