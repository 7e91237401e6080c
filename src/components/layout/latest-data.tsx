import { StaticQueryContext } from "gatsby";
import {
  cloneElement,
  createContext,
  type ReactElement,
  type ReactNode,
  startTransition,
  useContext,
  useEffect,
  useState,
} from "react";
import { type InlinedData, NEW_DATA_EVENT } from "../../lib/inlined-data";

const NewPropsContext = createContext<object | undefined>(undefined);

/** Gives static queries the results that the page's HTML holds, and then those of each newer build. */
export function LatestData({ children }: { children: ReactNode }): ReactElement {
  const [newData, setNewData] = useState<InlinedData>();
  // Only `develop` fetches them.
  const fetched = useContext(StaticQueryContext);

  useEffect(() => {
    function show(event: Event): void {
      event.preventDefault();
      startTransition(() => setNewData((event as CustomEvent<InlinedData>).detail));
    }
    addEventListener(NEW_DATA_EVENT, show);
    return () => removeEventListener(NEW_DATA_EVENT, show);
  }, []);

  return (
    <StaticQueryContext.Provider value={(newData ?? window.inlinedData)?.staticQueries ?? fetched}>
      <NewPropsContext.Provider value={newData?.page.result}>{children}</NewPropsContext.Provider>
    </StaticQueryContext.Provider>
  );
}

/** The page, with the query result of the newest build. Its state, and so the visitor's place, stays. */
export function LatestPage({ page }: { page: ReactElement }): ReactElement {
  const newProps = useContext(NewPropsContext);
  return newProps ? cloneElement(page, newProps) : page;
}
