import { useEffect, useRef, useState } from "react";
import type { IndexedPaper, PaperSearch } from "../lib/search/paper-index";

/** Fetches the papers once there is an `address`. After a failure, a new `term` or the connection's return tries again. */
export function usePaperSearch(
  address: string | undefined,
  term: string,
): PaperSearch | "waiting" | "failed" | undefined {
  const [loaded, setLoaded] = useState<{ search?: PaperSearch; failedAt?: string }>({});
  const needsFetch = Boolean(address) && !loaded.search && loaded.failedAt !== term;
  const isFetching = useRef(false);

  useEffect(() => {
    if (!needsFetch || isFetching.current || !address) return;
    isFetching.current = true;
    const index = fetch(address, { cache: "no-cache" }).then(
      (file) => file.json() as Promise<IndexedPaper[]>,
    );
    void Promise.all([index, import("../lib/search/paper-index")])
      .then(([papers, { createPaperSearch }]) => ({ search: createPaperSearch(papers) }))
      .catch(() => ({ failedAt: term }))
      .then((result) => {
        isFetching.current = false;
        setLoaded(result);
      });
  }, [needsFetch, loaded, address, term]);

  useEffect(() => {
    const forgetFailure = (): void => setLoaded(({ search }) => ({ search }));
    addEventListener("online", forgetFailure);
    return () => removeEventListener("online", forgetFailure);
  }, []);

  return address ? (loaded.search ?? (needsFetch ? "waiting" : "failed")) : undefined;
}
