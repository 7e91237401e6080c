import fs from "node:fs";
import path from "node:path";
import { LIMITS, megabytes } from "../limits";
import type { ProblemList, Place } from "../problem";
import { DecodeError, decodeText } from "./decode";

export interface TextFile {
  file: string;
  /** Every line ends in "\n". */
  text: string;
  placeAt(offset: number, field?: string): Place;
}

export function textFile(file: string, raw: string): TextFile {
  const text = raw.replace(/\r+\n?/g, (ends) => (ends.endsWith("\n") ? "\n" : "\n".repeat(ends.length)));
  let starts: number[] | undefined;
  function placeAt(offset: number, field?: string): Place {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1, field };
  }
  return { file, text, placeAt };
}

/** The place of a problem with a text file as a whole. */
export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

/** Reads a file of the content folder, or `override` in its stead. */
export function readTextFile(
  dir: string,
  file: string,
  problems: ProblemList,
  override?: string,
): TextFile | undefined {
  const absolute = path.join(dir, file);
  try {
    const size = override === undefined ? fs.statSync(absolute).size : Buffer.byteLength(override);
    if (size <= LIMITS.textFileBytes)
      return textFile(file, override ?? decodeText(fs.readFileSync(absolute)));
    problems.error(
      startOf(file),
      `This file is ${megabytes(size)}; the limit is ${megabytes(LIMITS.textFileBytes)}.`,
      "Take out what does not belong in it.",
    );
  } catch (error) {
    if (error instanceof DecodeError) problems.error(startOf(file), error.message, "Save it again as UTF-8.");
    else
      problems.error(
        startOf(file),
        "This file cannot be opened.",
        "Check that it is there and that you may read it.",
      );
  }
  return undefined;
}
