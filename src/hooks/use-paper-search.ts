import { useEffect, useState } from "react";
import { createPaperSearch, type IndexedPaper, type PaperSearch } from "../lib/paper-index";

/** Fetches the papers once there is an `address`. After a failure, a new `term` or the connection's return tries again. */
export function usePaperSearch(
  address: string | undefined,
  term: string,
): PaperSearch | "waiting" | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ search?: PaperSearch; failedAt?: string }>({});
  const needsFetch = Boolean(address) && !loaded.search && loaded.failedAt !== term;
  const [isFetching, setFetching] = useState(false);

  useEffect(() => {
    if (!needsFetch || isFetching || !address) return;
    // eslint-disable-next-line react-hooks/set-state-in-effect -- It keeps each key from starting another fetch.
    setFetching(true);
    void fetch(address, { cache: "no-cache" })
      .then((response) => response.json() as Promise<IndexedPaper[]>)
      .then((index) => ({ search: createPaperSearch(index) }))
      .catch(() => ({ failedAt: term }))
      .then((result) => {
        setLoaded(result);
        setFetching(false);
      });
  }, [needsFetch, isFetching, address, term]);

  useEffect(() => {
    const forgetFailure = (): void => setLoaded(({ search }) => ({ search }));
    addEventListener("online", forgetFailure);
    return () => removeEventListener("online", forgetFailure);
  }, []);

  return address ? (loaded.search ?? (needsFetch ? "waiting" : "failed")) : undefined;
}
