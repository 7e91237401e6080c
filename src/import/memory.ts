// What imports remember from one run to the next. It is all in the edition's import-answers.json, as pairs of texts:
//
//   "names-1x2y3z":           "several"                   the answer to a question
//   "source/4a5b":            "speakers h1 h2 h3"         a file that was imported, known by the hashes of its headers
//   "columns/4a5b":           "bio= name=h2"              the columns that were chosen for it, or left out
//   "speakers/4a5b/7c8d":     "#row:… name:… title:…"     hashes of what one of its rows said
//   "fix/speakers/7c8d/bio/9e0f": "=Ada maps tides."      what was typed over a cell, by hashes of its row and its text
//
// The repository may be public, so nothing is kept of a row that was left out or of a column that was not imported.
import * as z from "zod";
import type { Edit } from "../changes/edits";
import { type ContentFolder, toBytes } from "../content/folder";
import { decodeText } from "../content/read/decode";
import { ANSWERS_FILE } from "../content/read/file-names";
import { hashText } from "../lib/text/hashes";
import { ImportError, tryToRead } from "./import-error";
import { readJson } from "./input/file";

export type SavedTexts = Readonly<Record<string, string>>;

/** A file that may be imported again and again, such as the responses to one form. */
export interface Source {
  id: string;
  /** The hashes of the headers that it had last time, in order. */
  headers: string[];
}

export function readSavedTexts({ folder, year }: { folder: ContentFolder; year: number }): SavedTexts {
  const file = `${year}/${ANSWERS_FILE}`;
  const text = decodeText(folder.read(file) ?? toBytes("{}")).text;
  const { data } = z.record(z.string(), z.string()).safeParse(tryToRead(() => readJson(text, file)));
  if (data) return data;
  throw new ImportError(`${folder.name}/${file} is damaged.`, "Remove it, and the import asks again.");
}

export class ImportMemory {
  /** The id of the source that is being imported. An export has no headers, so its kind is its id. */
  sourceId: string;
  private readonly changes = new Map<string, string | undefined>();

  constructor(
    readonly saved: SavedTexts,
    private readonly kind: string,
  ) {
    this.sourceId = kind;
  }

  /** The saved pairs whose keys start with `prefix`. */
  list(prefix: string): [key: string, text: string][] {
    return Object.keys(this.saved).flatMap((key) =>
      key.startsWith(prefix) ? [[key, this.saved[key] ?? ""]] : [],
    );
  }

  /** Sets a text for the next import. Undefined removes it. */
  set(key: string, text: string | undefined): void {
    this.changes.set(key, text);
  }

  /**
   * Recognises a file by its headers, since its name changes with every download. It is the earlier source that
   * shares the most headers with it, if that is over half of them. Otherwise it is a new source.
   */
  findSource(headers: string[]): Source {
    const scored = this.list("source/").flatMap(([key, text]) => {
      const [kind, ...old] = text.split(" ");
      const common = old.filter((header) => headers.includes(header)).length;
      const isAlike = kind === this.kind && common * 2 > Math.min(old.length, headers.length);
      const score = common / (old.length + headers.length);
      return isAlike ? { id: key.slice("source/".length), headers: old, score } : [];
    });
    return (
      scored.sort((a, b) => b.score - a.score)[0] ?? { id: hashText(this.kind + headers.join()), headers }
    );
  }

  /** The edit that saves what was set. A source is saved only if something is remembered of it. */
  toEdit(year: number): Edit {
    const isUsed = (id: string): boolean =>
      [...this.changes].some(([key, text]) => text && key !== `source/${id}` && key.split("/")[1] === id);
    const changed = [...this.changes].filter(
      ([key, text]) =>
        text !== this.saved[key] && (key !== `source/${this.sourceId}` || isUsed(this.sourceId)),
    );
    const base = Object.fromEntries(changed.map(([key]) => [key, this.saved[key]]));
    return { kind: "json", file: `${year}/${ANSWERS_FILE}`, base, wanted: Object.fromEntries(changed) };
  }
}
