import MiniSearch from "minisearch";
import {
  getPartName,
  INDEX_OPTIONS,
  type Manifest,
  MANIFEST_FILE,
  type SearchRecord,
} from "../../lib/search/site-index";
import { createTokenizer } from "../../lib/search/terms";

/**
 * How many characters of JSON fill a file. A search fetches a file of terms for each word, and a file of records for
 * each result. Smaller files would save visitors little, and some hosts limit the number of files.
 */
const PART_SIZES = { terms: 12_000, records: 5_000 };

/** Packs the items into JSON arrays of about `size` characters, each with the position of its first item. */
function packItems(items: readonly unknown[], size: number): { first: number; json: string }[] {
  const parts: { first: number; texts: string[]; length: number }[] = [];
  items.forEach((item, first) => {
    const text = JSON.stringify(item);
    const last = parts.at(-1);
    if (last && last.length + text.length <= size) {
      last.texts.push(text);
      last.length += text.length;
    } else parts.push({ first, texts: [text], length: text.length });
  });
  return parts.map(({ first, texts }) => ({ first, json: `[${texts.join()}]` }));
}

/** Visitors also type a year, as in "Muñoz 2029", and a page's name in its address, such as "faq". */
function addUnshownWords({ kind, year, path, title, byline, text }: SearchRecord): Partial<SearchRecord> {
  const pageName = kind === "page" ? /([^/#]+)\/$/.exec(path)?.[1] : "";
  return { title: [title, pageName].join(" "), byline, text: [text, year].join(" ") };
}

/** The files that src/lib/search/site-index.ts reads, by their names. `hash` names their folder. */
export function buildIndexFiles(
  records: readonly SearchRecord[],
  currentYear: number,
  hash: (text: string) => string,
): Map<string, string> {
  const isCurrent = ({ year = currentYear }: SearchRecord): boolean => year === currentYear;
  const current = records.filter(isCurrent);
  const ordered = [...current, ...records.filter((record) => !isCurrent(record))];

  const miniSearch = new MiniSearch({ ...INDEX_OPTIONS, tokenize: createTokenizer() });
  miniSearch.addAll(ordered.map((record, id) => ({ ...addUnshownWords(record), id })));
  const { index, documentIds, fieldLength, ...ranking } = miniSearch.toJSON();
  index.sort(([a], [b]) => (a < b ? -1 : 1));

  const parts = {
    terms: packItems(index, PART_SIZES.terms),
    records: packItems(ordered, PART_SIZES.records),
  };
  const version = hash([...parts.terms, ...parts.records].map(({ json }) => json).join(""));
  const manifest: Manifest = {
    version,
    firstTerms: parts.terms.map(({ first }) => index[first]?.[0] ?? ""),
    firstIds: parts.records.map(({ first }) => first),
    firstPastId: current.length,
    ranking: { ...ranking, fieldLength: Object.values(fieldLength) },
  };
  const files = (["terms", "records"] as const).flatMap((kind) =>
    parts[kind].map(({ json }, position) => [getPartName(version, kind, position), json] as const),
  );
  return new Map([...files, [MANIFEST_FILE, JSON.stringify(manifest)]]);
}
