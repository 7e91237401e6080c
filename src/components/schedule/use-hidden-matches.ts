import { withPrefix } from "gatsby";
import { useEffect, useMemo, useRef, useState } from "react";
import { buildSearchText } from "../../lib/programme/session-filter";
import type { AbstractIndex, IndexedPaper } from "../../lib/search/paper-index";
import type * as SearchCode from "./search-results";

export type ShownSession = Queries.ProgrammeFragment["sessions"][number] & { code: string };

/**
 * Loads an index once its `path` is given. After a failure it retries when `term`
 * changes or the connection returns.
 */
function useIndexFile<Index>(
  path: string | false | null,
  term: string,
  load: (path: string) => Promise<Index>,
): { index?: Index; state?: "Waiting" | "Failed" } {
  const [loaded, setLoaded] = useState<{ index?: Index; failedAt?: string }>({});
  const needsFetch = Boolean(path) && !loaded.index && loaded.failedAt !== term;
  // Only a failure clears this. React may render a keystroke before the index that has just arrived, and that render
  // must not fetch it again.
  const isRequested = useRef(false);

  useEffect(() => {
    if (!needsFetch || isRequested.current || !path) return;
    isRequested.current = true;
    void load(path)
      .then((index) => ({ index }))
      .catch(() => {
        isRequested.current = false;
        return { failedAt: term };
      })
      .then(setLoaded);
  }, [needsFetch, loaded, path, term, load]);

  useEffect(() => {
    const forgetFailure = (): void => setLoaded(({ index }) => ({ index }));
    addEventListener("online", forgetFailure);
    return () => removeEventListener("online", forgetFailure);
  }, []);

  if (!path || !term) return {};
  return loaded.index ? { index: loaded.index } : { state: needsFetch ? "Waiting" : "Failed" };
}

/** Fetches an index together with the code that searches it, since most visitors need neither. */
const createLoader =
  <Json, Index>(prepare: (code: typeof SearchCode, json: Json) => Index) =>
  async (path: string): Promise<{ code: typeof SearchCode; data: Index }> => {
    const file = fetch(withPrefix(path), { cache: "no-cache" }).then(
      (reply) => reply.json() as Promise<Json>,
    );
    const [code, json] = await Promise.all([import("./search-results"), file]);
    return { code, data: prepare(code, json) };
  };

const loadPapers = createLoader((code, json: IndexedPaper[]) => code.createPaperSearch(json));
const loadAbstracts = createLoader((code, json: AbstractIndex) => code.indexAbstracts(json));

/** One or two Latin letters start a word in nearly every abstract, so such a term is not looked for there. */
const isTooShort = (term: string): boolean => /^[ -~]{0,2}$/.test(term);

const NO_MATCHES: SearchCode.Matches<ShownSession> = { papers: new Map(), inAbstract: new Set() };

export interface HiddenMatches extends SearchCode.Matches<ShownSession> {
  /** Says what cannot be searched yet, because its file is still loading or failed to load. */
  missing: `${"papers" | "abstracts"}${"Waiting" | "Failed"}` | undefined;
  /** Builds the search index and fetches the papers, so that the first keystroke is fast. */
  prepareSearch: () => void;
}

/** Searches the papers and the abstracts. They are fetched only when needed, to keep the schedule's page small. */
export function useHiddenMatches(
  { paperIndex, abstractIndex }: Queries.ProgrammeFragment,
  sessions: readonly ShownSession[],
  term: string,
): HiddenMatches {
  const [expectsWords, setExpectsWords] = useState(false);
  const ofPapers = useIndexFile((expectsWords || term !== "") && paperIndex, term, loadPapers);
  const ofAbstracts = useIndexFile(!isTooShort(term) && abstractIndex, term, loadAbstracts);
  const [papers, abstracts] = [ofPapers.index, ofAbstracts.index];

  const matches = useMemo(
    () =>
      (papers ?? abstracts)?.code.findMatches(sessions, term, papers?.data, abstracts?.data) ?? NO_MATCHES,
    [sessions, papers, abstracts, term],
  );

  return {
    ...matches,
    missing: ofPapers.state
      ? `papers${ofPapers.state}`
      : ofAbstracts.state && `abstracts${ofAbstracts.state}`,
    prepareSearch() {
      sessions.forEach(buildSearchText);
      setExpectsWords(true);
    },
  };
}
