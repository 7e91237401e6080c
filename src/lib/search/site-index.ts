// The index of the site's search. It is MiniSearch's own, cut into small files in alphabetical order, so that a
// visitor fetches only the terms that they typed and the results that they see. src/site/search writes the files.
import MiniSearch, { type AsPlainObject, type Query as MiniQuery } from "minisearch";
import { memoise } from "../util/memoise";
import { listQueries, type Query } from "./query";
import type { Term } from "./terms";

export type RecordKind = "page" | "post" | "talk" | "speaker" | "paper" | "member" | "ambassador";

/** One place on the site that a search can lead to. */
export interface SearchRecord {
  kind: RecordKind;
  /** Its edition. The pages of the whole site have none. */
  year?: number;
  /** Its address, without the site's path prefix. */
  path: string;
  title: string;
  /** A label that is shown but not searched, such as the title of the page that it is a part of. */
  within?: string;
  /** The line under the title: a paper's authors, or a person's role. */
  byline?: string;
  text?: string;
  /** The languages of its title and of its text, where they are not the page's. */
  lang?: string;
  textLang?: string;
}

export const INDEX_OPTIONS = { fields: ["title", "byline", "text"], processTerm: (term: string) => term };

const BOOST = { title: 4, byline: 2 };

export const MANIFEST_FILE = "index.json";

/** The file that every search begins with. A record's id is its position among all records. */
export interface Manifest {
  /** The folder of the other files. It is a hash of their content, so that no cache can mix two builds. */
  version: string;
  /** The first term in each file of terms. */
  firstTerms: string[];
  /** The first id in each file of records. */
  firstIds: number[];
  /** The records before this id belong to the current edition, or to the whole site. */
  firstPastId: number;
  /** What MiniSearch ranks by. The ids are left out, since they only count up from 0. */
  ranking: Omit<AsPlainObject, "index" | "documentIds" | "fieldLength"> & { fieldLength: number[][] };
}

export const getPartName = (version: string, kind: "terms" | "records", position: number): string =>
  `${version}/${kind}-${position}.json`;

/** The position of the file that holds a value, given the first value of each file. */
const findPart = <T>(firsts: readonly T[], value: T): number =>
  firsts.filter((first) => first <= value).length - 1;

export interface SiteResults {
  total: number;
  records: SearchRecord[];
  /** The terms that were looked up, to be marked in the records. */
  terms: Term[];
}

const toMiniQuery = (query: Query): MiniQuery => ({
  combineWith: "AND",
  queries: query.map((spellings) => ({
    combineWith: "OR",
    queries: spellings.map((terms) => ({
      combineWith: "AND",
      queries: terms.map(({ text, isPrefix }) => ({ queries: [text], prefix: isPrefix })),
    })),
  })),
});

const expandRanking = memoise((ranking: Manifest["ranking"]): Omit<AsPlainObject, "index"> => ({
  ...ranking,
  fieldLength: Object.fromEntries(ranking.fieldLength.entries()),
  documentIds: Object.fromEntries(ranking.fieldLength.map((_, id) => [id, id])),
}));

export type SiteSearch = (typed: string, most: number) => Promise<SiteResults>;

/** Returns a search that gives the best `most` results, the current edition's first. `load` reads a file as JSON. */
export function createSiteSearch(load: (name: string) => Promise<unknown>): SiteSearch {
  const loaded = new Map<string, Promise<unknown>>();
  function loadOnce<T>(name: string): Promise<T> {
    if (!loaded.has(name)) loaded.set(name, load(name));
    return loaded.get(name) as Promise<T>;
  }

  async function loadTerm(
    { version, firstTerms }: Manifest,
    { text, isPrefix }: Term,
  ): Promise<AsPlainObject["index"]> {
    const last = isPrefix ? `${text}\uffff` : text;
    const [from, until] = [findPart(firstTerms, text), findPart(firstTerms, last)];
    const parts = firstTerms.flatMap((_, position) =>
      position >= from && position <= until
        ? loadOnce<AsPlainObject["index"]>(getPartName(version, "terms", position))
        : [],
    );
    return (await Promise.all(parts)).flat().filter(([each]) => each >= text && each <= last);
  }

  async function loadRecord({ version, firstIds }: Manifest, id: number): Promise<SearchRecord[]> {
    const position = findPart(firstIds, id);
    const records = await loadOnce<SearchRecord[]>(getPartName(version, "records", position));
    const offset = id - (firstIds[position] ?? 0);
    return records.slice(offset, offset + 1);
  }

  async function findIds(manifest: Manifest, query: Query): Promise<number[]> {
    const { ranking, firstPastId } = manifest;
    const index = (await Promise.all(query.flat(2).map((term) => loadTerm(manifest, term)))).flat();
    if (index.length === 0) return [];
    return MiniSearch.loadJS({ ...expandRanking(ranking), index }, INDEX_OPTIONS)
      .search(toMiniQuery(query), { tokenize: (term) => [term], boost: BOOST })
      .map(({ id }) => id as number)
      .sort((a, b) => Number(a >= firstPastId) - Number(b >= firstPastId));
  }

  const search: SiteSearch = async (typed, most) => {
    const manifest = await loadOnce<Manifest>(MANIFEST_FILE);
    for (const query of listQueries(typed)) {
      const ids = await findIds(manifest, query);
      if (ids.length === 0) continue;
      const records = await Promise.all(ids.slice(0, most).map((id) => loadRecord(manifest, id)));
      return { total: ids.length, records: records.flat(), terms: query.flat(2) };
    }
    return { total: 0, records: [], terms: [] };
  };

  // A new build removes the old one's files, so a search that fails is tried once more from the manifest.
  const searchOrForget: SiteSearch = (typed, most) =>
    search(typed, most).catch((error: unknown) => {
      loaded.clear();
      throw error;
    });
  return (typed, most) => searchOrForget(typed, most).catch(() => searchOrForget(typed, most));
}
