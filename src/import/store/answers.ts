import * as z from "zod";
import type { Edit } from "../../changes/edits";
import { toBytes } from "../../content/folder";
import { decodeText } from "../../content/read/decode";
import { ANSWERS_FILE } from "../../content/read/file-names";
import { ImportError, unlessRefused } from "../import-error";
import { readJson } from "../input/file";
import type { Question } from "../types";
import type { StoredEdition } from "./edition";

type Answers = Record<string, string>;

/** The answers of earlier imports, which are kept with the edition so that a longer sheet asks only what is new. */
export function keptAnswers({ folder, year }: StoredEdition): Answers {
  const file = `${year}/${ANSWERS_FILE}`;
  const text = decodeText(folder.read(file) ?? toBytes("{}")).text;
  const { data } = z.record(z.string(), z.string()).safeParse(unlessRefused(() => readJson(text, file)));
  if (data) return data;
  throw new ImportError(`${folder.name}/${file} is damaged.`, "Remove it, and the import asks again.");
}

/** The edit that keeps the answers. */
export function keepAnswers(answered: readonly Question[], edition: StoredEdition): Edit {
  const base = keptAnswers(edition);
  const wanted = { ...base, ...Object.fromEntries(answered.map(({ id, answer }) => [id, answer])) };
  return { kind: "json", file: `${edition.year}/${ANSWERS_FILE}`, base, wanted };
}
