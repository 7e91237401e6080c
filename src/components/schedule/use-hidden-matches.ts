import { withPrefix } from "gatsby";
import { useEffect, useMemo, useRef, useState } from "react";
import { buildSearchText } from "../../lib/programme/session-filter";
import { hasEveryWord } from "../../lib/search/fold-text";
import type { AbstractIndex, IndexedPaper, PaperSearch } from "../../lib/search/paper-index";
import type { MatchedPapers } from "./matched-papers";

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
  const isFetching = useRef(false);

  useEffect(() => {
    if (!needsFetch || isFetching.current || !path) return;
    isFetching.current = true;
    void load(path)
      .then((index) => ({ index }))
      .catch(() => ({ failedAt: term }))
      .then((result) => {
        isFetching.current = false;
        setLoaded(result);
      });
  }, [needsFetch, loaded, path, term, load]);

  useEffect(() => {
    const forgetFailure = (): void => setLoaded(({ index }) => ({ index }));
    addEventListener("online", forgetFailure);
    return () => removeEventListener("online", forgetFailure);
  }, []);

  if (!path || !term) return {};
  return loaded.index ? { index: loaded.index } : { state: needsFetch ? "Waiting" : "Failed" };
}

const fetchJson = async <T>(path: string): Promise<T> =>
  (await fetch(withPrefix(path), { cache: "no-cache" })).json() as Promise<T>;

async function loadPapers(path: string): Promise<{ search: PaperSearch; List: typeof MatchedPapers }> {
  const [index, code] = await Promise.all([fetchJson<IndexedPaper[]>(path), import("./matched-papers")]);
  return { search: code.createPaperSearch(index), List: code.MatchedPapers };
}

async function loadAbstracts(path: string): Promise<Record<keyof AbstractIndex, Map<string, string>>> {
  const { sessions, papers } = await fetchJson<AbstractIndex>(path);
  return { sessions: new Map(sessions), papers: new Map(papers) };
}

/** One or two Latin letters start a word in nearly every abstract, so such a term is not looked for there. */
const isTooShort = (term: string): boolean => /^[ -~]{0,2}$/.test(term);

export interface FoundPapers {
  found: IndexedPaper[];
  /** How many papers were found in all sessions. */
  total: number;
  /** The component that lists them. It arrives with the index, since most visitors need neither. */
  List: typeof MatchedPapers;
}

export interface HiddenMatches {
  /** The papers that the words have found, by their session. */
  papers: ReadonlyMap<ShownSession, FoundPapers>;
  /** The sessions that match only with the help of their abstract. */
  inAbstract: ReadonlySet<ShownSession>;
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

  const matches = useMemo(() => {
    const findPapers = papers?.search(term, abstracts?.papers);
    const lists = sessions.map((each) => findPapers?.(each.id, buildSearchText(each)) ?? []);
    const total = lists.flat().length;
    const bySession = new Map<ShownSession, FoundPapers>();
    sessions.forEach((session, index) => {
      const found = lists[index];
      if (papers && found?.length) bySession.set(session, { found, total, List: papers.List });
    });
    const hasWords = hasEveryWord(term);
    function needsAbstract(session: ShownSession): boolean {
      const words = abstracts?.sessions.get(session.id);
      return (
        words !== undefined &&
        !hasWords(buildSearchText(session)) &&
        hasWords(words, buildSearchText(session))
      );
    }
    return {
      papers: bySession,
      inAbstract: new Set(sessions.filter(needsAbstract)),
    };
  }, [sessions, papers, abstracts, term]);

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
