import type { SourceLocation } from "../location";

/** How one audience names the parts of the content. A terminal knows keys and lines, and the editor labels and names. */
export interface Vocabulary {
  /** A field: `"start"` in a terminal, `"Start"` in the editor. `file` is given for a field of another file. */
  field(key: string, file?: string): string;
  /** A file or a folder: `speakers.json`, or `Speakers`. */
  file(path: string): string;
  /** Another entry of the same file: `the one on line 20`, or `"Crop Doctor"`. */
  entry(other: SourceLocation, noun: string): string;
  /** Where another entry is: `on line 20`, or `in "Crop Doctor"`. */
  place(other: SourceLocation): string;
}

/** What is wrong, and what to do about it. */
export type Wording = readonly [message: string, fix: string];

/** The wording of each kind of problem, by its code. Each entry declares the values that its problem carries. */
export type Catalogue = Record<string, (values: never, say: Vocabulary) => Wording>;

/** The values of a problem that needs none. */
export type NoValues = Record<string, never>;

export const TERMINAL: Vocabulary = {
  field: (key) => `"${key}"`,
  file: (path) => path,
  entry: ({ line }, noun) => `the ${noun} on line ${line}`,
  place: ({ line }) => `on line ${line}`,
};
