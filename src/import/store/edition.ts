import fs from "node:fs";
import path from "node:path";
import type { Node } from "jsonc-parser";
import type { FileKind } from "../../content/model";
import { ProblemList } from "../../content/problem";
import { decodeText } from "../../content/read/decode";
import { readJsonFile, type ValueOf } from "../../content/read/json-file";
import { parseJson } from "../../content/read/json-syntax";
import { textFile } from "../../content/read/text-file";
import { formatProblems } from "../../content/report";
import { ImportError } from "../import-error";

export interface StoredFile<T> {
  /** Relative to the content folder. */
  file: string;
  value: T;
  /** With "\n" line ends; empty for a missing file. */
  text: string;
  root?: Node;
  lineEnd: string;
}

/** Reads a file that the import builds on. Writing over one that is broken could lose what it holds. */
function readStored<Kind extends FileKind>(dir: string, file: string, kind: Kind): StoredFile<ValueOf<Kind>> {
  const exists = fs.existsSync(path.join(dir, file));
  if (!exists && (kind === "site" || kind === "event"))
    throw new ImportError(`There is no ${path.join(dir, file)}.`);
  const findings = new ProblemList();
  const { value } = readJsonFile(dir, file, kind, findings, exists ? undefined : "");
  if (value === undefined || findings.hasErrors) {
    const errors = findings.all.filter(({ severity }) => severity === "error");
    throw new ImportError(`${file} has to be mended first:\n${formatProblems(errors, dir).trimEnd()}`);
  }
  const raw = exists ? decodeText(fs.readFileSync(path.join(dir, file))) : "";
  const source = textFile(file, raw);
  return {
    file,
    value,
    text: source.text,
    root: parseJson(source, findings)?.root,
    lineEnd: raw.includes("\r\n") ? "\r\n" : "\n",
  };
}

export interface EditionFiles {
  dir: string;
  year: number;
  read<Kind extends FileKind>(kind: Kind): StoredFile<ValueOf<Kind>>;
}

/** Files are read when first needed, so that a fault in one that is not needed stops nothing. */
export function openEdition(dir: string, askedYear: number | undefined): EditionFiles {
  const year = askedYear ?? readStored(dir, "site.json", "site").value.currentEdition;
  if (!fs.existsSync(path.join(dir, String(year)))) {
    throw new ImportError(`${dir} has no edition ${year}. Start it with: npm run new-edition -- ${year}`);
  }
  const files = new Map<FileKind, StoredFile<unknown>>();
  function read<Kind extends FileKind>(kind: Kind): StoredFile<ValueOf<Kind>> {
    if (!files.has(kind)) files.set(kind, readStored(dir, `${year}/${kind}.json`, kind));
    return files.get(kind) as StoredFile<ValueOf<Kind>>;
  }
  return { dir, year, read };
}
