import { StaticQueryContext, withPrefix } from "gatsby";
import { type ReactElement, type ReactNode, useContext } from "react";

type StaticQueryResults = Record<string, { data?: Partial<Queries.LayoutDataQuery> }>;

/**
 * Gatsby gives every page the same results of static queries. This leaves a page only the layout in its own language,
 * so that its HTML does not carry the words of the others. `pathname` starts with the site's path prefix.
 */
export function OwnLayout({ pathname, children }: { pathname: string; children: ReactNode }): ReactElement {
  const results = Object.entries(useContext(StaticQueryContext) as StaticQueryResults).map(
    ([hash, result]) => {
      const own = result.data?.layouts?.findLast(({ languages }) =>
        pathname.startsWith(withPrefix(`${languages?.base ?? ""}/`)),
      );
      return [hash, own ? { data: { layouts: [own] } } : result] as const;
    },
  );
  return (
    <StaticQueryContext.Provider value={Object.fromEntries(results)}>{children}</StaticQueryContext.Provider>
  );
}
