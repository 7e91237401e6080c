// Jekyll and Hugo sites often keep each speaker or talk in a file of its own. Such a folder is turned into one JSON
// list, which is then imported like any other file.
import { toBytes } from "../../content/folder";
import { LIMITS } from "../../content/limits";
import type { ListName } from "../../content/lists";
import { findFencedBlock } from "../../content/markdown/front-matter";
import { decodeText } from "../../content/read/decode";
import { isIgnoredName, pathOrder } from "../../content/read/file-names";
import { ImportError } from "../import-error";
import { getSheetRules, getSubjectField } from "../lists";
import { isPlainObject, type PlainObject } from "../types";
import { tooManyRows } from "./file";
import { readYaml } from "./yaml";

export interface EntryFile {
  /** Its path within the folder. */
  name: string;
  bytes: Uint8Array;
}

/** Whether a file may hold an entry. The folder's own index page, its README and Jekyll's drafts do not. */
export const isEntryFile = (name: string): boolean =>
  /\.(?:md|markdown|ya?ml|json)$/i.test(name) &&
  !/^_?index\.|(?:^|\/)readme\./i.test(name) &&
  !name.split("/").slice(0, -1).some(isIgnoredName) &&
  !/(?:^|\/)(?:\.|_drafts\/)/.test(name);

function readEntryFile({ name, bytes }: EntryFile): { settings: PlainObject; body: string } {
  const text = decodeText(bytes).text.replace(/\r\n?/g, "\n");
  const {
    whole = "",
    block = "",
    isToml = false,
  } = /\.(?:md|markdown)$/i.test(name) ? (findFencedBlock(text) ?? {}) : { whole: text, block: text };
  // The plain settings of TOML, up to its first [table], are YAML once "=" is ":". Hugo keeps a page's own settings
  // in [params], and Zola in [extra].
  const yaml = isToml
    ? block
        .replace(/^\[(?:params|extra)\][ \t]*$/m, "")
        .replace(/^\[[^]*/m, "")
        .replace(/^[ \t]*([\w-]+) *= */gm, "$1: ")
        .replace(/^\]/gm, " ]")
    : block;
  const [settings, ...others] = readYaml(yaml, name);
  if (isPlainObject(settings) && !others.some(Boolean))
    return { settings, body: text.slice(whole.length).trim() };
  throw new ImportError(
    `${name} does not describe one entry, with a name or a title.`,
    "Take it out of the folder, or import it alone.",
  );
}

export function combineEntryFiles(files: readonly EntryFile[], kind: ListName, folder: string): Uint8Array {
  if (files.length === 0)
    throw new ImportError(
      `${folder} holds no Markdown, YAML or JSON file.`,
      "Choose another folder, or a file.",
    );
  if (files.length > LIMITS.listEntries) throw tooManyRows(folder);
  const rules = getSheetRules(kind);
  const prose = Object.keys(rules.columns).find((field) => rules.columns[field]?.holds === "markdown");
  const isOfPeople = rules.columns[getSubjectField(rules)]?.holds === "name";
  const records = files
    .toSorted((a, b) => pathOrder(a.name, b.name))
    .flatMap((file) => {
      const {
        settings: { layout, draft, ...record },
        body,
      } = readEntryFile(file);
      if (/^(?:true|yes)$/i.test(String(draft))) return [];
      // A page's title is the person's name, unless the name is given apart.
      const hasName = Object.keys(record).some((key) =>
        /^(?:(?:full|first|last|given|family|sur)[ _-]?)?name$/i.test(key),
      );
      if (isOfPeople && !hasName && record.title !== undefined)
        [record.name, record.title] = [record.title, undefined];
      if (!prose || !body) return record;
      // A short text in the front matter comes first, unless the long one repeats it.
      const short = record[prose];
      return {
        ...record,
        [prose]: typeof short === "string" && !body.includes(short) ? `${short}\n\n${body}` : body,
      };
    });
  return toBytes(JSON.stringify(records));
}
